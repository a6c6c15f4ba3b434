#include "app/application/capture/recorder.hpp"

#include <fmt/chrono.h>

namespace emberscope {
namespace {

Path named_for_now(const Path& folder) {
  const std::time_t now = std::time(nullptr);
  return folder / fmt::format("{:%Y-%m-%d_%H-%M-%S}", *std::localtime(&now));
}

}  // namespace

void Recorder::apply(Action action, const Engine& engine) {
  if (action == Action::kScreenshot) {
    take_screenshot(engine);
  } else if (recording()) {
    stop_recording();
  } else {
    start_recording(engine.field().size());
  }
}

void Recorder::add_tick(const Engine& engine, std::span<const StereoSample> sound) {
  notices_.warn(screenshots_.run_completions());
  notices_.warn(encoding_.run_completions());
  if (!recording()) return;
  if (encoding_.pending() > ticks_in(60)) {
    notices_.warn({"the recording has stopped: the disk or the encoder cannot keep up"});
    return stop_recording();
  }

  // Counting frames in samples keeps picture and sound in step, whatever the sound card's clock.
  const std::int64_t frame = samples_ * Recording::kFps / kSampleRate;
  samples_ += std::ssize(sound);
  const std::shared_ptr<Picture> picture = frame > last_frame_ ? spare_picture() : nullptr;
  if (picture) {
    engine.paint(picture->view());
    last_frame_ = frame;
  }
  encoding_.start(
      [recording = recording_, samples = std::vector(sound.begin(), sound.end()), picture, frame] {
        recording->add(samples, picture.get(), frame);
        return [picture] {};  // So that it is the main thread that lets go of it.
      });
}

Problems Recorder::finish() {
  // The largest picture takes a slow machine most of this.
  constexpr std::chrono::minutes kPatience{2};
  if (recording()) stop_recording();
  Problems problems = encoding_.finish(kPatience);
  return problems += screenshots_.finish(kPatience);
}

void Recorder::take_screenshot(const Engine& engine) {
  constexpr std::size_t kMostWaitingBytes = 1024 * kMebibyte;
  const Size size = engine.field().size();
  if (sizeof(Colour) * size.area() * screenshots_.pending() > kMostWaitingBytes) {
    return notices_.warn({"no screenshot was taken: too many are still being saved"});
  }
  const auto picture = std::make_shared<Picture>(size);
  engine.paint(picture->view());
  screenshots_.start([this, picture, stem = named_for_now(folders_.pictures)] {
    return
        [this, path = save_screenshot(stem, *picture)] { notices_.tell("saved " + path.string()); };
  });
}

void Recorder::start_recording(Size size) {
  recording_ = std::make_shared<Recording>(named_for_now(folders_.videos), size);
  pictures_.resize(4);
  std::ranges::generate(pictures_, [&] { return std::make_shared<Picture>(size); });
  samples_ = 0;
  last_frame_ = -1;
}

void Recorder::stop_recording() {
  pictures_.clear();
  encoding_.start([this, recording = std::exchange(recording_, nullptr)] {
    return [this, path = recording->finish()] {
      if (path) notices_.tell("saved " + path->string());
    };
  });
}

std::shared_ptr<Picture> Recorder::spare_picture() {
  const auto spare =
      std::ranges::find(pictures_, 1, [](const auto& picture) { return picture.use_count(); });
  return spare != pictures_.end() ? *spare : nullptr;
}

}  // namespace emberscope
