#pragma once

#include <algorithm>
#include <array>

namespace emberscope::tracking {

/// Counts in fours, from whichever beat is usually the most accented.
class BarCounter {
 public:
  /// Moves on by a beat. `last_accent` is that of the beat before, which is known only by now.
  void count(float last_accent) {
    constexpr float kKeptEachBar = 0.8F;
    constexpr float kMargin = 1;  // In standard deviations: a near tie does not move the bar line.
    accents_[0] = kKeptEachBar * accents_[0] + last_accent;
    std::ranges::rotate(accents_, accents_.end() - 1);
    beat_ = (beat_ + 1) % kBeats;
    for (int ago = 0; ago < kBeats; ++ago) {
      if (accents_[ago] > accents_[beat_] + kMargin) beat_ = ago;
    }
  }

  /// 0 is the downbeat.
  int beat() const { return beat_; }

 private:
  static constexpr int kBeats = 4;

  std::array<float, kBeats> accents_{};  ///< Of each place in the bar, by beats since it came.
  int beat_ = 0;
};

}  // namespace emberscope::tracking
