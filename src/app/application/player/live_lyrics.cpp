#include "app/application/player/live_lyrics.hpp"

#include "emberscope/files/lyrics/lyrics_file.hpp"

namespace emberscope {
namespace {

LyricsRef lyrics_from(const LyricsSource& source) {
  Lyrics lyrics = parse_lyrics(source.text, "the player's lyrics");
  if (lyrics.empty() && !source.file.empty()) lyrics = read_lyrics(source.file);
  return std::make_shared<const Lyrics>(std::move(lyrics));
}

}  // namespace

Problems LiveLyrics::update(const LyricsSource& source) {
  if (source == source_) return tasks_.run_completions();
  // A nudge mends one track's times, and would spoil the next one's.
  if (sheet_) follow_ups_.push_back({Origin::kProgram, {set(kSetting.lyrics.delay, 0)}});
  source_ = source;
  sheet_.reset();
  tasks_.start([this, source, number = ++sources_] {
    return [this, number, lyrics = lyrics_from(source)] {
      if (number == sources_ && !lyrics->empty()) sheet_.emplace(lyrics);
    };
  });
  return tasks_.run_completions();
}

ShowLyrics LiveLyrics::at(double seconds, const ShowSettings& settings) {
  if (!sheet_) return {};
  if (const auto key = busy() ? std::nullopt : sheet_->undrawn(seconds, settings)) {
    sheet_->keep(*key, nullptr);  // So one that cannot be drawn is not tried again.
    tasks_.start([this, key = *key, draw = sheet_->drawer_of(*key), number = sources_] {
      return [this, key, number, lettering = draw()] {
        if (number == sources_ && sheet_) sheet_->keep(key, lettering);
      };
    });
  }
  return sheet_->at(seconds, settings);
}

}  // namespace emberscope
