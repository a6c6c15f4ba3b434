#include "emberscope/files/music/loudness.hpp"

#include <ebur128.h>

#include <cmath>
#include <vector>

#include "emberscope/base/handle.hpp"
#include "emberscope/base/math.hpp"
#include "emberscope/files/music/audio_file.hpp"

namespace emberscope {

std::optional<Loudness> measure_loudness(const Path& track) {
  constexpr int kStretches = 16;
  constexpr double kStretchSeconds = 1.5;
  AudioFile file{track};
  const double seconds = file.tags().seconds;
  const Handle<ebur128_state, ebur128_destroy> meter{ebur128_init(2, kSampleRate, EBUR128_MODE_I)};
  std::vector<StereoSample> sound(static_cast<std::size_t>(kStretchSeconds * kSampleRate));
  float peak = 0;
  for (int stretch = 0; stretch < kStretches; ++stretch) {
    if (seconds > kStretches * kStretchSeconds) file.seek(seconds * stretch / kStretches);
    const std::size_t count = file.read(sound);
    ebur128_add_frames_float(meter.get(), &sound.front().left, count);
    for (const auto [left, right] : std::span{sound}.first(count))
      peak = std::max({peak, std::abs(left), std::abs(right)});
  }
  double lufs = 0;
  ebur128_loudness_global(meter.get(), &lufs);
  return std::isfinite(lufs) ? std::optional{Loudness{real(lufs), peak}} : std::nullopt;
}

}  // namespace emberscope
