#pragma once

#include <span>

#include "emberscope/analysis/audio_frame.hpp"
#include "emberscope/engine/settings.hpp"

namespace emberscope {

/// Something that a scene can tie a setting to.
struct Signal {
  Entry entry;
  float (*level)(const AudioFrame& audio, float time);
};

std::span<const Signal> signals();

/// Moves each setting that the look ties to a signal. `time` wraps at kTimeWrap.
void apply_ties(Settings& settings, const AudioFrame& audio, float time);

}  // namespace emberscope
