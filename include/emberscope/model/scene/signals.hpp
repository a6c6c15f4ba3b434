#pragma once

#include <span>

#include "emberscope/analysis/audio_frame.hpp"
#include "emberscope/model/settings/show_settings.hpp"

namespace emberscope {

/// What a signal is made from.
struct SignalSource {
  const AudioFrame& audio;
  float time;  ///< Seconds, wrapping at kTimeWrap.
  std::uint64_t seed;
  float scene_seconds = 0;  ///< Since the scene began.
};

/// Something that a scene can tie a setting to.
struct Signal {
  Entry entry;
  float AudioFrame::*heard = nullptr;  ///< Null unless it comes from the sound alone.
  float (*made)(const SignalSource& source) = nullptr;

  float level(const SignalSource& source) const {
    return heard != nullptr ? source.audio.*heard : made(source);
  }
};

std::span<const Signal> signals();

/// Each setting gets random signals of its own.
float signal_level(const Tie& tie, SignalSource source);

/// The look with each tied setting moved.
Look with_ties(const Look& look, const SignalSource& source);

}  // namespace emberscope
