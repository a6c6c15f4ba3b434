#pragma once

#include "emberscope/analysis/rhythm.hpp"
#include "emberscope/base/tick.hpp"
#include "emberscope/model/settings/show_settings.hpp"
#include "emberscope/stages/transition.hpp"

namespace emberscope {

/// Under calm, the director leaves a scene of more energy than this.
constexpr float kWildestCalmScene = 0.5F;

/// The director's settings as they act.
inline DirectorSettings within_calm(const ShowSettings& settings) {
  constexpr float kCalmStay = 30;
  DirectorSettings director = settings.director;
  if (settings.master.calm) {
    director.wildness = 0;
    director.stay = std::max(director.stay, kCalmStay);
  }
  return director;
}

/// In seconds.
inline float usual_stay(const DirectorSettings& settings) {
  return settings.stay * mix(3.0F, 1.0F, settings.wildness);
}

/// The host's own, if there is one.
inline TransitionStyle style_within(const ShowSettings& settings, TransitionStyle suited) {
  const auto chosen = static_cast<TransitionStyle>(settings.change_style.index);
  if (settings.master.calm) return TransitionStyle::kFade;
  return chosen == TransitionStyle::kAuto ? suited : chosen;
}

inline int ticks_of(TransitionStyle style, const Rhythm& rhythm) {
  return ticks_in(real(beats_of(style)) * 60 / (rhythm.locked ? rhythm.bpm : Rhythm{}.bpm));
}

}  // namespace emberscope
