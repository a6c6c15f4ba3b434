#include "app/application/capture/recorder.hpp"

#include <fmt/chrono.h>

namespace emberscope {
namespace {

Path named_for_now(const Path& folder) {
  const std::time_t now = std::time(nullptr);
  return folder / fmt::format("{:%Y-%m-%d_%H-%M-%S}", *std::localtime(&now));
}

}  // namespace

void Recorder::toggle_recording() {
  if (std::exchange(recording_wanted_, false)) return;
  if (recording()) return stop_recording();
  recording_wanted_ = true;
  if (!engine_.settings().flash_limit)
    notices_.warn({"the flash limiter is off, so the recording may flash as the show does"});
}

void Recorder::take_tick(const FinishedTick& tick) {
  // What was enlarged with the field stays soft until it has burnt away.
  constexpr int kTicksToSharpen = ticks_in(0.75F);
  notices_.warn(screenshots_.run_completions());
  notices_.warn(encoding_.run_completions());
  if (tick.sharp_ticks >= kTicksToSharpen) take_screenshots();
  if (tick.sharp_ticks > 0 && std::exchange(recording_wanted_, false)) start_recording();
  if (recording_ && !recording_->ended()) record(tick.sound);
}

void Recorder::record(std::span<const StereoSample> sound) {
  if (encoding_.pending() > ticks_in(60)) {
    notices_.warn({"the recording has stopped: the disk or the encoder cannot keep up"});
    return stop_recording();
  }

  // Counting frames in samples keeps picture and sound in step, whatever the sound card's clock.
  const std::int64_t frame = samples_ * Recording::kFps / kSampleRate;
  samples_ += std::ssize(sound);
  const std::shared_ptr<Picture> picture = frame > last_frame_ ? spare_picture() : nullptr;
  if (picture) {
    if (picture->size != engine_.field().size()) *picture = Picture{engine_.field().size()};
    engine_.paint(picture->view());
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
  take_screenshots();
  if (recording_) stop_recording();
  Problems problems = encoding_.finish(kPatience);
  return problems += screenshots_.finish(kPatience);
}

void Recorder::take_screenshots() {
  constexpr std::size_t kMostWaitingBytes = 1024 * kMebibyte;
  const Size size = engine_.field().size();
  for (; screenshots_wanted_ > 0; --screenshots_wanted_) {
    if (sizeof(Colour) * size.area() * screenshots_.pending() > kMostWaitingBytes) {
      notices_.warn({"no screenshot was taken: too many are still being saved"});
      continue;
    }
    const auto picture = std::make_shared<Picture>(size);
    engine_.paint(picture->view());
    screenshots_.start([this, picture, stem = named_for_now(folders_.pictures)] {
      return
          [this, path = save_screenshot(stem, *picture)] { notices_.tell_of_file("saved", path); };
    });
  }
}

void Recorder::start_recording() {
  const Size size = engine_.field().size();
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
      if (path) notices_.tell_of_file("saved", *path);
    };
  });
}

std::shared_ptr<Picture> Recorder::spare_picture() {
  const auto spare =
      std::ranges::find(pictures_, 1, [](const auto& picture) { return picture.use_count(); });
  return spare != pictures_.end() ? *spare : nullptr;
}

}  // namespace emberscope
