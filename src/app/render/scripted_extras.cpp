#include "app/render/scripted_extras.hpp"

#include "emberscope/files/lyrics/lyrics_file.hpp"

namespace emberscope {

void ScriptedExtras::add_commands(const Engine& engine, Commands& commands) {
  const ShowSettings& settings = engine.settings();
  if (settings.lyrics.on && !sheet_) sheet_ = read_sheet();
  if (sheet_) {
    const double seconds = static_cast<double>(engine.ticks() + 1) / kTickRate;
    while (const auto key = sheet_->undrawn(seconds, settings))
      sheet_->keep(*key, sheet_->drawer_of(*key)());
    commands.emplace_back(sheet_->at(seconds, settings));
  }
  if (folder_ != settings.photos.folder) photos_.emplace((folder_ = settings.photos.folder).path);
  if (!photos_ || !engine.wants_photo()) return;
  const ArtworkRef photo = photos_->next(problems_);
  photo ? void(commands.emplace_back(NextPhoto{photo, folder_})) : photos_.reset();
}

LyricSheet ScriptedExtras::read_sheet() {
  auto lyrics = std::make_shared<Lyrics>();
  attempt(problems_, [&] {
    if (!music_.empty()) *lyrics = read_lyrics(music_);
    if (lyrics->empty()) throw Error("the music has no lyrics with times, so none are shown");
  });
  return LyricSheet{lyrics};
}

}  // namespace emberscope
