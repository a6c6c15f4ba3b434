#pragma once

#include "analysis/beat/beat_odds.hpp"

namespace emberscope::tracking {

/// Keeps a probability for each place that this beat could have in its bar, and counts the beats.
class BarFilter {
 public:
  BarFilter() { chances_.fill(1.0F / kPlaces.size()); }

  /// Once a frame, away from the beat's edges, where the network may be a beat ahead or behind.
  void weigh(const BeatOdds& heard, float beats_a_frame) {
    constexpr float kPlaceWeight = 1.1F;   // For a whole beat.
    constexpr float kLeastPlaceOdds = -6;  // It is often surer than it should be.
    Numbers<kPlaces.size()> odds = heard.places;
    for (float& own : odds) own = kPlaceWeight * beats_a_frame * std::max(own, kLeastPlaceOdds);
    weigh(odds);
  }

  /// Takes logarithms of odds, for this beat.
  void weigh(const Numbers<kPlaces.size()>& odds) {
    for (std::size_t i = 0; i < kPlaces.size(); ++i) chances_[i] *= std::exp(odds[i]);
    const float total = std::accumulate(chances_.begin(), chances_.end(), 0.0F);
    for (float& chance : chances_) chance /= total;
  }

  /// Gives the place of the beat that now begins. The count never skips: where it is wrong, a bar
  /// ends early. While nobody has seen the count, it goes `freely` to the likeliest place.
  BarPlace next_beat(bool freely) {
    constexpr float kNewCount = 0.01F;
    constexpr float kMarginToRecount = 3;
    Numbers<kPlaces.size()> moved{};
    for (std::size_t i = 0; i < kPlaces.size(); ++i)
      moved[next_place(i)] = mix(chances_[i], 1.0F / kPlaces.size(), kNewCount);
    chances_ = moved;

    counted_ = next_place(counted_);
    const std::size_t likeliest = index_of_highest(chances_);
    const bool follows =
        kPlaces[likeliest].beat == 0 || kPlaces[likeliest].beat == kPlaces[counted_].beat;
    if (freely || (follows && chances_[likeliest] > kMarginToRecount * chances_[counted_]))
      counted_ = likeliest;
    return kPlaces[counted_];
  }

 private:
  Numbers<kPlaces.size()> chances_{};
  std::size_t counted_ = 0;
};

}  // namespace emberscope::tracking
