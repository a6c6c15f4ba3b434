#pragma once

#include <cstddef>

#include "emberscope/music/sample.hpp"

namespace emberscope::tracking {

// The tracker listens in frames of its own, which are a little longer than ticks.
constexpr int kFrameRate = 50;
constexpr std::size_t kSamplesPerFrame = kSampleRate / kFrameRate;
constexpr float kFramesPerMinute = 60 * kFrameRate;

/// A tempo, and where the beat stands at the end of a frame.
struct BeatEstimate {
  float beats_a_frame = 120 / kFramesPerMinute;
  float phase = 0;
};

}  // namespace emberscope::tracking
