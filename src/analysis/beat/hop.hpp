#pragma once

#include <array>
#include <cstddef>

#include "emberscope/base/sample.hpp"

namespace emberscope::tracking {

/// The tracker's unit of time is the hop. Every age, lag and period is counted in hops.
constexpr int kHopRate = 120;
constexpr std::size_t kSamplesPerHop = kSampleRate / kHopRate;
constexpr float kHopsPerMinute = 60 * kHopRate;

using Hop = std::array<float, kSamplesPerHop>;

/// Added to whatever decays, so that silence never takes it into the slow, denormal numbers.
constexpr float kDenormalGuard = 1e-14F;

/// A steady beat.
struct BeatGrid {
  float period = kHopsPerMinute / 120;
  float phase = 0;  ///< In beats since the last one.
};

}  // namespace emberscope::tracking
