#include "app/application/capture/clip_maker.hpp"

#include <chrono>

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
  progress_ = std::make_shared<Progress>();
  made_.clear();
  const std::string title = clip.music.empty() ? engine.scene().name : clip.music.stem().string();
  RenderJob job{
      .script = {.music = clip.music,
                 .folders = folders_,
                 .engine = {.field = Field{size_of(clip.shape, clip.options.quality)},
                            .library = engine.scenes().shared_library(),
                            .opening = engine.show().edited_scene()},
                 .opening = clip_commands(clip, engine),
                 .plan = clip.plan,
                 .is_stopped = [stop = cancelling_.get_token()] { return stop.stop_requested(); }},
      .output = folders_.videos / (file_name_from(title) + std::string{extension_of(clip.type)}),
      .if_taken = PendingFile::IfTaken::kIsNumbered,
      .options = clip.options};

  rendering_.start(
      [this, job = std::move(job), progress = progress_]() mutable -> BackgroundTasks::Completion {
        try {
          Renderer renderer{std::move(job)};
          auto begun = std::chrono::steady_clock::now();
          while (renderer.advance()) {
            const auto now = std::chrono::steady_clock::now();
            if (progress->share == 0) begun = now;
            progress->share = real(renderer.progress());
            progress->seconds_spent = std::chrono::duration<float>(now - begun).count();
          }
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
  constexpr float kSecondsToJudgeBy = 2;
  const float share = saturate(progress_->share);
  const float spent = progress_->seconds_spent;
  return {.clip_music = music_,
          .clip_progress = busy() ? std::optional{share} : std::nullopt,
          .clip_seconds_left = spent > kSecondsToJudgeBy
                                   ? std::optional<double>{spent * (1 - share) / share}
                                   : std::nullopt,
          .last_clip = made_};
}

void ClipMaker::finish() {
  cancel();
  rendering_.finish(std::chrono::seconds{5});
}

}  // namespace emberscope
