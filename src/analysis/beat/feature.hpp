#pragma once

#include <cmath>
#include <cstddef>
#include <span>

#include "analysis/beat/average.hpp"
#include "analysis/beat/hop.hpp"
#include "analysis/beat/trail.hpp"

namespace emberscope::tracking {

/// One kind of evidence for beats, in standard deviations so that kinds can be added.
class Feature {
 public:
  static constexpr std::size_t kLength = 12 * kHopRate;

  /// `latency` is in hops. Variation under `noise` is not scaled up to look like music.
  Feature(int latency, float noise) : latency_(latency + 1), noise_(noise) {}

  void push(float measured) {
    // Three hops forgive a player's timing, and add one to the latency.
    unsmoothed_.push(measured);
    const auto last = unsmoothed_.by_age();
    const float smooth = (last[0] + last[1] + last[2]) / 3;
    deviation_ = smooth - mean_.add(smooth);
    scores_.push(deviation_ / std::sqrt(variance_.add(deviation_ * deviation_) + noise_ * noise_));
  }

  /// Newest first, regardless of latency.
  std::span<const float> scores() const { return scores_.by_age(); }

  /// The score of the sound of `age` hops ago, or 0 if that is too recent to know.
  float at(std::size_t age) const { return age < latency_ ? 0 : scores()[age - latency_]; }

  /// The newest measurement less the mean, in its own unit.
  float deviation() const { return deviation_; }

 private:
  std::size_t latency_;
  float noise_;
  float deviation_ = 0;
  Average mean_{1.5F};
  Average variance_{1.5F};
  Trail<float> unsmoothed_{3};
  Trail<float> scores_{kLength};
};

}  // namespace emberscope::tracking
