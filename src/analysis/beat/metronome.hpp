#pragma once

#include <algorithm>

#include "analysis/beat/hop.hpp"
#include "emberscope/base/math.hpp"

namespace emberscope::tracking {

/// Runs on between estimates, and so predicts beats. It catches up with an estimate by hurrying or
/// dragging, never by jumping, so that no beat is passed twice.
class Metronome {
 public:
  /// Aims to agree with `grid` after `hops`, when it must be steered again.
  void steer(BeatGrid grid, float hops) {
    const float most_hurry = 0.5F / grid.period;
    const float shift = grid.phase - phase();
    period_ = grid.period;
    hurry_ = std::clamp((shift - nearest(shift)) / hops, -most_hurry, most_hurry);
  }

  /// Runs for `hops`, which is less than a beat, and says whether a beat passed.
  bool advance(double hops) {
    phase_ += hops * (1 / period_ + hurry_);
    if (phase_ < 1) return false;
    phase_ -= 1;
    return true;
  }

  /// Below 1, even where rounding would reach it.
  float phase() const { return std::min(real(phase_), 0.999999F); }

 private:
  float period_ = BeatGrid{}.period;
  double phase_ = 0;
  float hurry_ = 0;  ///< Extra beats a hop.
};

}  // namespace emberscope::tracking
