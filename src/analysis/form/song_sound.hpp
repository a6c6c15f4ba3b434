#pragma once

#include <deque>
#include <span>
#include <vector>

#include "analysis/beat/beat_features.hpp"
#include "emberscope/analysis/song_map.hpp"

namespace emberscope::form {

/// The level of each part of the spectrum, in decibels below the song's loudest. It is a mean of
/// logarithms, so sound that fills the gaps between notes counts for more than its peaks do.
using Timbre = Numbers<tracking::kGroups>;

/// A bar or, where the music has no beat, about two seconds.
struct BarSound {
  double start = 0;
  double end = 0;
  Timbre timbre{};
  float strokes = 0;  ///< How much starts in it.
  /// Each quarter of the bar in turn. The length of each row is 1, or 0 in silence.
  Numbers<4 * 48> notes{};
  Numbers<4 * 12> chords{};

  float level() const { return mean_of(timbre); }
  float bass() const { return mean_of(part_of<0, 2>(timbre)); }
  float treble() const { return mean_of(part_of<14, 5>(timbre)); }
};

/// Keeps what a song's form is judged by, ten times a second.
class SongSound {
 public:
  /// Once a frame.
  void add(const tracking::FineBands& magnitudes, const tracking::FineBands& loudness);
  /// From the start of the file to the end of the sound. Silence has none.
  std::vector<BarSound> bars(std::span<const SongBeat> beats) const;

 private:
  struct Slice {
    Timbre decibels{};
    Numbers<48> notes{};
    float strokes = 0;
  };

  BarSound bar(double start, double end, float loudest_db) const;

  std::deque<Slice> slices_;
  int frames_ = 0;  ///< In the last slice.
  tracking::FineBands recent_{};
};

}  // namespace emberscope::form
