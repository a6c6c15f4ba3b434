#include "app/application/capture/clip_maker.hpp"

#include "app/render/renderer.hpp"
#include "emberscope/base/text.hpp"

namespace emberscope {
namespace {

RenderJob job_for(const VideoRequest& request, const Engine& engine) {
  RenderJob job{.music = request.music,
                .options = request.options,
                .engine = {.field = Field{size_of(request.shape, request.options.quality)},
                           .library = std::make_shared<Library>(engine.library()),
                           .opening = engine.snapshot()}};
  for (const Setting& setting : setting_table()) {
    if (setting.saved_with == SavedWith::kUser && setting.group() != "audio")
      job.opening.emplace_back(Set{&setting, setting.get(engine.settings())});
  }
  for (const auto& [scene, rating] : engine.scenes().ratings())
    job.opening.emplace_back(Rate{scene, rating});
  job.opening.emplace_back(set("director.on", !request.holds_scene));
  return job;
}

}  // namespace

void VideoMaker::start(const VideoRequest& request, const Engine& engine) {
  if (rendering_.pending() > 0) return;
  cancelling_ = {};
  *progress_ = 0;
  made_.clear();
  const Path stem = folder_ / file_name_from(request.music.empty() ? engine.scene().name
                                                                   : request.music.stem().string());
  rendering_.start([this, job = job_for(request, engine), stem,
                    extension = extension_of(request.type), stop = cancelling_.get_token(),
                    progress = progress_]() mutable -> BackgroundTasks::Completion {
    const ClaimedFile file{stem, extension};
    job.output = file.path();
    job.is_stopped = [stop] { return stop.stop_requested(); };
    try {
      Renderer renderer{std::move(job)};
      while (renderer.advance()) *progress = real(renderer.progress());
      renderer.finish();
    } catch (const Stopped&) {
      return [this] { notices_.tell("the clip is cancelled"); };
    }
    return [this, path = file.path()] {
      made_ = path;
      notices_.tell("saved " + path.string());
    };
  });
}

VideoStatus VideoMaker::status() const {
  return {rendering_.pending() > 0 ? std::optional{saturate(*progress_)} : std::nullopt, made_};
}

void VideoMaker::finish() {
  cancel();
  rendering_.finish(std::chrono::seconds{5});
}

}  // namespace emberscope
