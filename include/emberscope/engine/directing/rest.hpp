#pragma once

#include <cstdint>

#include "emberscope/base/math.hpp"
#include "emberscope/base/tick.hpp"

namespace emberscope {

/// Lets the picture die down when nothing has happened for long, and brings it back.
class Rest {
 public:
  /// Once a tick. With `after_seconds` of 0, it never rests.
  void advance(float after_seconds) {
    constexpr float kDyingSeconds = 6;
    constexpr float kWakingSeconds = 0.3F;
    const bool due = after_seconds > 0 && quiet_ticks_++ > ticks_in(after_seconds);
    life_ = saturate(life_ + kTickSeconds / (due ? -kDyingSeconds : kWakingSeconds));
  }
  void wake() { quiet_ticks_ = 0; }

  /// These fall from 1 to 0: first the fuel, and then the light of what still burns.
  float fuel() const { return life_; }
  float light() const { return ease(2 * life_); }
  bool resting() const { return life_ == 0; }

 private:
  std::int64_t quiet_ticks_ = 0;
  float life_ = 1;
};

}  // namespace emberscope
