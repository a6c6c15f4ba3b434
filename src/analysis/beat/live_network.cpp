#include "analysis/beat/live_network.hpp"

namespace emberscope::tracking {

BeatOdds LiveNetwork::hear(const PastFeatures& features) {
  Weights weights = weights_;
  const auto& remembered = memory_.step(weights, features);
  return beat_odds(weights, remembered);
}

}  // namespace emberscope::tracking
