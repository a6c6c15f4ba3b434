#pragma once

#include <algorithm>
#include <chrono>

#include "emberscope/base/tick.hpp"
#include "emberscope/control/refresh_wait.hpp"

namespace emberscope {

/// Turns the time of each frame into ticks, sixty to a second whatever the refresh rate.
class Pacer {
 public:
  using Time = std::chrono::steady_clock::time_point;
  using Span = std::chrono::nanoseconds;
  static constexpr Span kTick{1'000'000'000 / kTickRate};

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

  /// Where a tick lasts a whole number of refreshes, keeps the ticks in step with them. Otherwise
  /// the two clocks drift, and frames finish now just before a refresh and now just after.
  /// A frame then starts as late as still leaves room for twice its `work`.
  void follow_display(RefreshWait wait, Span work) {
    constexpr Span kMostShift = kTick / 400;  // So the tempo of motion stays true.
    constexpr Span kMargin = std::chrono::milliseconds{1};
    const bool is_multiple = wait.hertz > 1 && (wait.hertz + 1) % kTickRate <= 2;
    if (!is_multiple || wait.time < kMargin / 2) return;
    const Span refresh = Span{std::chrono::seconds{1}} / wait.hertz;
    const Span wanted = std::min({work + kMargin, refresh / 2, (kTick - work) / 2});
    next_ += std::clamp((wait.time - wanted) / 16, -kMostShift, kMostShift);
  }

 private:
  Time next_;
};

}  // namespace emberscope
