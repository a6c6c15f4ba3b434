#pragma once

#include <deque>
#include <vector>

#include "analysis/ahead/beat_path.hpp"
#include "emberscope/analysis/song_map.hpp"

namespace emberscope::tracking {

/// Gathers a whole song's odds, and then gives its beats with their places in the bar.
class SongBeats {
 public:
  void add(const BeatOdds& odds);
  std::vector<SongBeat> finish() const;

 private:
  /// What is kept of each frame, in a byte each.
  struct Frame {
    std::array<std::uint8_t, kPlaces.size()> unlikeliness;  ///< Of each place, in sixteenths.
    std::uint8_t certainty;
  };

  /// Beats that follow one another, in frames.
  using Run = std::vector<double>;

  std::vector<Run> heard_runs() const;
  Numbers<kPlaces.size()> place_odds(double from, double to) const;

  BeatPath path_;
  std::deque<Frame> frames_;
};

}  // namespace emberscope::tracking
