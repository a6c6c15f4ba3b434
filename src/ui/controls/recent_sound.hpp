#pragma once

#include <vector>

#include "emberscope/control/snapshot.hpp"

namespace emberscope {

/// The last few seconds of what the signals are made from, so that any of them can be traced.
class RecentSound {
 public:
  static constexpr int kPoints = 120;

  /// Once a frame.
  void note(const ShowStatus& show) {
    const SignalSource now = show.signal_source();
    seed_ = now.seed;
    newest_ = std::max(newest_, show.ticks / kTicksAPoint - kPoints);
    while (newest_ < show.ticks / kTicksAPoint)
      points_[++newest_ % kPoints] = {now.audio, now.time};
  }

  /// `point` is from 0, the oldest, to kPoints - 1.
  float level(const Tie& tie, int point) const {
    const auto& [audio, time] = points_[(newest_ + 1 + point) % kPoints];
    return signal_level(tie, {audio, time, seed_});
  }

 private:
  static constexpr int kTicksAPoint = 2;

  std::vector<std::pair<AudioFrame, float>> points_{kPoints};
  std::int64_t newest_ = 0;
  std::uint64_t seed_ = 0;
};

}  // namespace emberscope
