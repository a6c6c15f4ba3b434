#pragma once

#include "analysis/beat/beat_features.hpp"
#include "analysis/beat/beat_odds.hpp"

namespace emberscope::tracking {

/// Hears the beat from the past alone.
class LiveNetwork {
 public:
  /// Once a frame.
  BeatOdds hear(const PastFeatures& features);

 private:
  Weights weights_ = weights_of<NetworkName::kBeats>();
  Recurrent<96, 2> memory_;
};

}  // namespace emberscope::tracking
