#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "analysis/beat/average.hpp"
#include "analysis/beat/hop.hpp"

namespace emberscope::tracking {

struct Tempo {
  float period = BeatGrid{}.period;
  float merit = -1;  ///< Comparable between tempos: how well it fits, and how likely it is.
};

/// Finds the periods at which the attacks repeat, by a running autocorrelation.
class TempoFinder {
 public:
  /// The best few. Choosing among them takes the evidence for their phases.
  using Shortlist = std::array<Tempo, 3>;

  /// Every hop. `attacks` are newest first, and `period` is the one being followed.
  void hear(std::span<const float> attacks, float period);

  Shortlist shortlist() const;

  /// The correlation of the attacks with those one to four beats earlier: near 0 for noise.
  float regularity(float period) const;

  /// How many hops back the music is taken to be the same.
  float memory() const { return memory_; }

 private:
  static constexpr float kFastestBpm = 178;
  static constexpr float kSlowestBpm = 65;
  static constexpr int kBeatsCompared = 4;
  static constexpr auto kLags =
      static_cast<std::size_t>(kBeatsCompared * kHopsPerMinute / kSlowestBpm) + 2;

  bool music_changed(std::span<const float> attacks, float period);
  float correlation(float lag) const;
  float merit(float period) const;

  std::array<float, kLags> products_{};
  float background_ = 0;  ///< The mean product. A swell raises all lags alike, and is no beat.
  float memory_ = 0;
  Average recent_product_{0.7F};
  Average recent_power_{0.7F};
};

}  // namespace emberscope::tracking
