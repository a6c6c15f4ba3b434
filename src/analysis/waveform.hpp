#pragma once

#include "analysis/recent_samples.hpp"
#include "emberscope/analysis/audio_frame.hpp"

namespace emberscope {

/// Moves the frame's three traces on, to the stretch of recent sound that best matches what they
/// showed before. A held note then stands still, where raw samples would give fuzz.
void update_traces(AudioFrame& frame, const RecentSamples& left, const RecentSamples& right,
                   float gain);

}  // namespace emberscope
