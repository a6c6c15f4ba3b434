#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include "analysis/beat/beat_odds.hpp"

namespace emberscope::tracking {

/// Finds the beats that best fit a whole song's odds, by Viterbi's method. A state is a beat at the
/// end of a frame, with the length of the beat that ends there.
class BeatPath {
 public:
  BeatPath();

  void add(const BeatOdds& odds);
  /// The frames at whose ends the beats fall, from start to end, also where there is none to hear.
  std::vector<int> best() const;

 private:
  static constexpr int kShortest = 13;  ///< In frames, as is the next.
  static constexpr int kLongest = 57;
  static constexpr int kLengths = kLongest - kShortest + 1;
  using Scores = std::array<double, kLengths>;

  /// How well a beat that began with `first` fits the frames since.
  float fit_since(int first, int length) const;
  int frames() const { return static_cast<int>(earlier_.size()); }

  std::array<Numbers<kLengths>, kLengths> change_costs_{};
  Numbers<kLengths> tempo_shares_{};
  /// These two go round, by the frame.
  std::array<BeatOdds, kLongest + 1> odds_{};
  std::array<Scores, kLongest + 1> starts_{};  ///< Of the best path on to a beat of each length.
  /// For each frame and each length of the next beat, the best length of the one that ends there.
  std::deque<std::array<std::uint8_t, kLengths>> earlier_;
};

}  // namespace emberscope::tracking
