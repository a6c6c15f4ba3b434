#pragma once

#include <array>
#include <cstddef>

#include "analysis/beat/hop.hpp"
#include "analysis/beat/trail.hpp"
#include "emberscope/analysis/fft.hpp"

namespace emberscope::tracking {

/// Hears when something is struck: sharp in time, coarse in pitch.
class AttackMeter {
 public:
  /// Hops from a sound to its peak in the result.
  static constexpr int kLatency = 2;

  /// The mean rise in log magnitude over the bands. Magnitudes under `faint` count for little.
  float measure(const Hop& hop, float faint);

 private:
  static constexpr std::size_t kWindow = 1024;
  /// In bins of 47 Hz. The bands widen with pitch, so that the treble does not outvote the bass.
  static constexpr std::array kBandEdges{1,  2,  3,  4,  5,  7,   9,   11,  14,  18,  24,
                                         30, 38, 49, 62, 79, 101, 129, 164, 209, 267, 340};
  static constexpr std::size_t kBands = kBandEdges.size() - 1;

  using Bands = std::array<float, kBands>;

  Trail<float> samples_{kWindow};
  Fft fft_{kWindow};
  /// A low note ripples in so short a window. Only a real attack rises above all of these hops,
  /// which span two cycles of the lowest notes and less than the fastest sixteenth.
  Trail<Bands> bands_{9};
};

}  // namespace emberscope::tracking
