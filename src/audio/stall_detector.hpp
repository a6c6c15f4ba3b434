#pragma once

#include <algorithm>

#include "emberscope/music/sample.hpp"

namespace emberscope::audio {

/// Tells a late block from a device that has stopped, by counting ticks. For the main thread.
class StallDetector {
 public:
  void note(bool delivered, int ticks) {
    started_ = started_ || delivered;
    quiet_ticks_ = delivered ? 0 : std::min(quiet_ticks_ + ticks, kTicksToStart);
  }

  bool starting() const { return !started_ && quiet_ticks_ < kTicksToStart; }
  bool flowing() const { return started_ && quiet_ticks_ < kTicksBetweenBlocks; }
  /// Quiet for long enough to tell the user.
  bool stalled() const { return !starting() && quiet_ticks_ >= kTicksToStall; }

 private:
  static constexpr int kTicksBetweenBlocks = ticks_in(0.15F);
  static constexpr int kTicksToStall = ticks_in(0.5F);
  static constexpr int kTicksToStart = ticks_in(2);

  bool started_ = false;
  int quiet_ticks_ = 0;
};

}  // namespace emberscope::audio
