#pragma once

#include <array>

#include "analysis/beat/beat_odds.hpp"
#include "analysis/beat/frame.hpp"

namespace emberscope::tracking {

/// A forward filter: keeps a probability for every tempo and phase, moves each on by its own tempo,
/// and weighs it by what the network hears.
class BeatFilter {
 public:
  BeatFilter();

  /// Once a frame. Gives the likeliest beat.
  const BeatEstimate& update(const BeatOdds& heard);

 private:
  static constexpr int kTempos = 60;
  static constexpr int kPhases = 48;
  using Row = std::array<float, kPhases>;

  struct Tempo {
    float beats_a_frame = 0;
    float preference = 0;  ///< A logarithm.
    Row struck{};          ///< How much a strike speaks for each phase.
    Row chances{};
    Row moved{};
    float ahead = 0;  ///< The part of a column that its row has yet to move.
  };

  void move_on();
  void weigh(const BeatOdds& heard);
  void estimate();

  std::array<Tempo, kTempos> tempos_;
  int likeliest_ = kTempos / 2;
  BeatEstimate estimate_;
};

}  // namespace emberscope::tracking
