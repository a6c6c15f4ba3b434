#include "app/application/capture/clip_maker.hpp"

#include "app/render/renderer.hpp"
#include "emberscope/base/text.hpp"

namespace emberscope {

Commands clip_commands(const MakeClip& clip, const Engine& engine) {
  Commands commands;
  for (const Setting& setting : setting_table()) {
    if (setting.saved_with == SavedWith::kUser && setting.of_show() && !setting.has(kNotInClips))
      commands.emplace_back(Set{&setting, setting.get(engine.settings())});
  }
  for (const auto& [scene, rating] : engine.scenes().ratings())
    commands.emplace_back(Rate{scene, rating});
  commands.emplace_back(set(kSetting.director.on, !clip.holds_scene));
  if (!clip.limits_flashes) commands.emplace_back(set(kSetting.flash_limit, false));
  return commands;
}

void ClipMaker::start(const MakeClip& clip, const Engine& engine) {
  if (busy()) return;
  cancelling_ = {};
  *progress_ = 0;
  made_.clear();
  const std::string title = clip.music.empty() ? engine.scene().name : clip.music.stem().string();
  RenderJob job{
      .music = clip.music,
      .song_maps = folders_.song_maps(),
      .output = folders_.videos / (file_name_from(title) + std::string{extension_of(clip.type)}),
      .if_taken = PendingFile::IfTaken::kIsNumbered,
      .options = clip.options,
      .engine = {.field = Field{size_of(clip.shape, clip.options.quality)},
                 .library = engine.scenes().shared_library(),
                 .opening = engine.show().edited_scene()},
      .opening = clip_commands(clip, engine),
      .is_stopped = [stop = cancelling_.get_token()] { return stop.stop_requested(); }};

  rendering_.start(
      [this, job = std::move(job), progress = progress_]() mutable -> BackgroundTasks::Completion {
        try {
          Renderer renderer{std::move(job)};
          while (renderer.advance()) *progress = real(renderer.progress());
          return [this, path = renderer.finish()] {
            made_ = path;
            notices_.tell_of_file("saved", path);
          };
        } catch (const Stopped&) {
          return [this] { notices_.tell("the clip is cancelled"); };
        }
      });
}

CaptureStatus ClipMaker::status() const {
  return {.clip_music = music_,
          .clip_progress = busy() ? std::optional{saturate(*progress_)} : std::nullopt,
          .last_clip = made_};
}

void ClipMaker::finish() {
  cancel();
  rendering_.finish(std::chrono::seconds{5});
}

}  // namespace emberscope
