#pragma once

#include "analysis/beat/beat_features.hpp"
#include "analysis/beat/places.hpp"

namespace emberscope::tracking {

/// Compares whole beats, which the network remembers only roughly: after how many the pattern comes
/// round, and on which the chord changes.
class BarCues {
 public:
  /// Once a frame.
  void hear(const FineBands& loudness, float phase);
  /// Logarithms of the odds of each place, for the beat that has just ended.
  Numbers<kPlaces.size()> end_beat();

 private:
  static constexpr std::size_t kLongestBar = 6;

  struct Beat {
    Numbers<2 * kGroups> rises{};  ///< In each of its halves.
    Numbers<12> chord{};
    Numbers<kLinearBands> bass{};
  };

  FineBands recent_{};
  std::array<Beat, kLongestBar + 1> beats_{};  ///< The newest first.
  Numbers<kLongestBar + 1> differences_{};     ///< Lately, between beats so many apart.
  float usual_change_ = 0;                     ///< Of chord and bass, from beat to beat.
};

}  // namespace emberscope::tracking
