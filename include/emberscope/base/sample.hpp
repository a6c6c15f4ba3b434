#pragma once

#include <algorithm>
#include <cstddef>

namespace emberscope {

/// Every source is converted to this rate, so that a tick is a whole number of samples.
constexpr int kSampleRate = 48'000;
constexpr int kTickRate = 60;
constexpr std::size_t kSamplesPerTick = kSampleRate / kTickRate;
constexpr float kTickSeconds = 1.0F / kTickRate;

constexpr int ticks_in(float seconds) { return static_cast<int>(seconds * kTickRate); }

/// A cross-fade's progress, 0 to 1, one tick later.
constexpr float faded_further(float faded, float fade_seconds) {
  return std::min(faded + kTickSeconds / std::max(fade_seconds, kTickSeconds), 1.0F);
}

/// Full scale is -1 to 1. An array of these is interleaved 32-bit float audio.
struct StereoSample {
  float left = 0;
  float right = 0;

  bool operator==(const StereoSample&) const = default;
};

}  // namespace emberscope
