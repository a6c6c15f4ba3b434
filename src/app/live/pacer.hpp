#pragma once

#include <algorithm>
#include <chrono>

#include "emberscope/base/tick.hpp"

namespace emberscope {

/// Turns the time of each frame into ticks, sixty to a second whatever the refresh rate.
class Pacer {
 public:
  using Time = std::chrono::steady_clock::time_point;
  static constexpr std::chrono::nanoseconds kTick{1'000'000'000 / kTickRate};

  explicit Pacer(Time start) : next_(start) {}

  /// When `ticks` ticks will be due.
  Time due_at(int ticks) const { return next_ + (ticks - 1) * kTick; }

  /// How many ticks to run now. After a stall or a suspend, the lost time is not made up.
  int take(Time now) {
    constexpr int kMostAtOnce = 8;
    if (now < next_) return 0;
    if (now - next_ >= kMostAtOnce * kTick) next_ = now;
    const auto ticks = static_cast<int>((now - next_) / kTick) + 1;
    next_ += ticks * kTick;
    return ticks;
  }

 private:
  Time next_;
};

}  // namespace emberscope
