#include "emberscope/engine/rendering/source_finder.hpp"

#include <cmath>
#include <utility>

#include "emberscope/base/tick.hpp"
#include "emberscope/stages/mirror.hpp"

namespace emberscope {
namespace {

/// Shifts go round: 1 is 0 again.
float shortest_way(float from, float to) { return off_whole(to - from); }

}  // namespace

void SourceFinder::observe(const Field& field, const AnimatedLook& look) {
  const Mirror& mirror = mirrors()[look.mirror.index];
  const float earlier_goal = std::exchange(goal_, 0);
  if (look.adapted && mirror.detail) {
    float best = 0;
    for (int i = 0; i < kShifts; ++i) {
      const float shift = real(i) / kShifts;
      details_[i] = mix(details_[i], mirror.detail(field, shift), kTickSeconds / 0.8F);
      // A far one must be much the better, or the picture would never keep still.
      const float worth = details_[i] * (1 - 0.9F * std::abs(shortest_way(earlier_goal, shift)));
      if (worth <= best) continue;
      best = worth;
      goal_ = shift;
    }
  } else {
    details_ = {};
  }

  const float gap = shortest_way(shift_, goal_);
  // A critically damped spring, which is all but there in a second.
  speed_ += 0.006F * gap - 0.155F * speed_;
  shift_ = std::abs(gap) < 1e-4F ? goal_ : fraction(shift_ + speed_);
}

}  // namespace emberscope
