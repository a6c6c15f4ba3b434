#pragma once

#include "analysis/drums/drum_bands.hpp"
#include "analysis/networks/layers.hpp"

namespace emberscope {

/// The chances of a stroke: of the kick, the snare, a cymbal, and a note of any pitched part.
struct DrumChances {
  Numbers<4> at_once;  ///< 15 to 38 ms ago.
  Numbers<4> later;    ///< 44 to 66 ms ago, of which more has been heard.
  float kit;           ///< That drums are playing at all.
};

/// training/drums defines its features and layers, and a test compares the two.
class DrumNetwork {
 public:
  /// Once a tick.
  DrumChances hear(const DrumBands& magnitudes);
  /// How far each band of that tick stands above its recent loudness.
  const DrumBands& rises() const { return rises_; }

 private:
  RelativeLoudness relative_{0.015F, 300};
  DrumBands rises_{};
  DrumBands last_{};
  DrumBands recent_{};
  DrumBands peaks_{};
  Weights weights_ = weights_of<NetworkName::kDrums>();
  Recurrent<96, 2> memory_;
};

}  // namespace emberscope
