#pragma once

#include "analysis/beat/beat_features.hpp"
#include "analysis/beat/places.hpp"

namespace emberscope::tracking {

/// Compares whole beats, which the network remembers only roughly: after how many the pattern comes
/// round, and which have a new chord or a low accent.
class BarCues {
 public:
  /// Once a frame.
  void hear(const FineBands& loudness, float phase);
  /// Logarithms of the odds of each place, for the beat that has just ended.
  Numbers<kPlaces.size()> end_beat();

 private:
  static constexpr std::size_t kLongestBar = 6;
  using Rises = Numbers<2 * kGroups>;  ///< In each half of a beat.

  struct Beat {
    Rises rises{};
    Numbers<12> chord{};
    Numbers<kLinearBands> bass{};
  };

  void compare_with_earlier_beats();
  /// From 0, if beats a bar apart are as alike as any, up to 1.
  float misfit_of(int beats_in_bar) const;
  float downbeat_odds();

  FineBands recent_{};
  std::array<Beat, kLongestBar + 1> beats_{};  ///< The newest first.
  std::size_t beats_heard_ = 0;                ///< Since a silence.
  Rises usual_rises_{};
  Numbers<kLongestBar + 1> differences_{};  ///< Lately, between beats so many apart.
  float usual_change_ = 0;                  ///< Of chord and bass, from beat to beat.
};

}  // namespace emberscope::tracking
