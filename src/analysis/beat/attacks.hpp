#pragma once

#include <array>
#include <cstddef>

#include "analysis/beat/hop.hpp"
#include "analysis/beat/trail.hpp"
#include "emberscope/analysis/fft.hpp"

namespace emberscope::tracking {

/// The mean rise in log magnitude over the bands.
struct Attack {
  float quick = 0;  ///< Hears every note of a fast run, but also the cycles of a very low buzz.
  float sure = 0;   ///< Hears no buzz, but misses soft notes that follow others closely.
};

/// Hears when something is struck: sharp in time, coarse in pitch.
class AttackMeter {
 public:
  /// Hops from a sound to its peak in the result.
  static constexpr int kLatency = 2;

  /// Magnitudes under `faint` count for little.
  Attack measure(const Hop& hop, float faint);

 private:
  static constexpr std::size_t kWindow = 1024;
  /// In bins of 47 Hz. The bands widen with pitch, so that the treble does not outvote the bass.
  static constexpr std::array kBandEdges{1,  2,  3,  4,  5,  7,   9,   11,  14,  18,  24,
                                         30, 38, 49, 62, 79, 101, 129, 164, 209, 267, 340};
  static constexpr std::size_t kBands = kBandEdges.size() - 1;
  /// A low note ripples in so short a window. Only a real attack rises above this many hops.
  static constexpr std::size_t kRippleHops = 7;
  static constexpr std::size_t kBuzzHops = 12;  // Two cycles at 20 Hz.

  using Bands = std::array<float, kBands>;

  float rise_above(std::size_t hops, float faint) const;

  Trail<float> samples_{kWindow};
  Fft fft_{kWindow};
  Trail<Bands> bands_{kBuzzHops};
};

}  // namespace emberscope::tracking
