#pragma once

#include "analysis/beat/places.hpp"
#include "analysis/networks/layers.hpp"

namespace emberscope::tracking {

constexpr float kSlowestBpm = 54;
constexpr float kFastestBpm = 216;
constexpr int kStrikeDelayFrames = 2;

/// What either beat network says of a frame. All are logarithms of odds.
struct BeatOdds {
  Numbers<16> phases{};  ///< Evenly through the beat.
  Numbers<24> tempos{};  ///< In equal ratios from the slowest to the fastest.
  Numbers<kPlaces.size()> places{};
  float strike = 0;    ///< That a beat fell kStrikeDelayFrames ago.
  float presence = 0;  ///< That there is a beat at all.

  /// Both are read between two classes.
  float of_phase(float phase) const { return between(phases, phase * real(phases.size())); }
  /// `share` is from 0 at the slowest to 1 at the fastest.
  float of_tempo(float share) const { return between(tempos, share * real(tempos.size() - 1)); }

  /// From 0 to 1. A held chord can pass for music, but then no phase is likelier than another.
  float certainty() const {
    return saturate(10 * (std::ranges::max(softmax(phases)) - 0.08F)) * logistic(presence);
  }

 private:
  /// The last wraps round to the first.
  template <std::size_t kCount>
  static float between(const Numbers<kCount>& logits, float place) {
    const auto below = static_cast<std::size_t>(place);
    return mix(logits[below % kCount], logits[(below + 1) % kCount], place - real(below));
  }
};

/// A network's last layer. The likeliest phase, tempo and place each get 0.
template <std::size_t kWidth>
BeatOdds beat_odds(Weights weights, const Numbers<kWidth>& activations) {
  const auto classes = [&]<std::size_t kCount>(Numbers<kCount>& logits) {
    logits = dense<kCount>(weights, activations);
    const float highest = std::ranges::max(logits);
    for (float& logit : logits) logit -= highest;
  };
  BeatOdds odds;
  classes(odds.phases);
  classes(odds.tempos);
  classes(odds.places);
  odds.strike = dense<1>(weights, activations)[0];
  odds.presence = dense<1>(weights, activations)[0];
  return odds;
}

}  // namespace emberscope::tracking
