#pragma once

#include <cstddef>

#include "emberscope/base/tick.hpp"

namespace emberscope {

/// Every source is converted to this rate, so that a tick is a whole number of samples.
constexpr int kSampleRate = 48'000;
constexpr std::size_t kSamplesPerTick = kSampleRate / kTickRate;

/// Full scale is -1 to 1. An array of these is interleaved 32-bit float audio.
struct StereoSample {
  float left = 0;
  float right = 0;

  bool operator==(const StereoSample&) const = default;
};

}  // namespace emberscope
