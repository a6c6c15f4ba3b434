#include "analysis/beat/bar_cues.hpp"

namespace emberscope::tracking {

void BarCues::hear(const FineBands& loudness, float phase) {
  Beat& beat = beats_.front();
  const std::size_t half = phase < 0.45F ? 0 : kGroups;
  for (std::size_t band = 0; band < loudness.size(); ++band)
    beat.rises[half + band / 4] += std::max(loudness[band] - recent_[band], 0.0F);
  approach(recent_, loudness, 0.3F);
  if (phase < 0.15F) return;  // The window still holds the last beat's notes.
  add_to(beat.chord, chord_shape(loudness));
  add_to(beat.bass, bass_shape(loudness));
}

void BarCues::compare_with_earlier_beats() {
  constexpr float kPatternStep = 0.1F;
  const Rises& newest = beats_.front().rises;
  beats_heard_ = mean_of(newest) > 0 ? std::min(beats_heard_ + 1, 2 * kLongestBar) : 0;
  approach(usual_rises_, newest, 1 / std::max(real(beats_heard_), 1.0F));
  // All lags start together, or the longer ones would seem to fit worse.
  if (beats_heard_ <= kLongestBar) return;
  // What all beats have in common says nothing of the bar.
  const auto departure = [&](Rises rises) {
    add_to(rises, usual_rises_, -1);
    return rises;
  };
  for (std::size_t lag = 1; lag <= kLongestBar; ++lag) {
    const float difference = unlikeness(departure(newest), departure(beats_[lag].rises));
    differences_[lag] = approached(differences_[lag], difference, kPatternStep);
  }
}

float BarCues::misfit_of(int beats_in_bar) const {
  const auto [least, most] = std::minmax({differences_[3], differences_[4], differences_[6]});
  // A pattern that fits a bar of two fits one of four.
  return (differences_[beats_in_bar == 2 ? 4 : beats_in_bar] - least) / (most + 0.02F);
}

float BarCues::downbeat_odds() {
  constexpr float kChangeWeight = 1.2F;
  constexpr float kAccentWeight = 0.5F;
  const auto above_usual = [](float own, float usual) { return std::min(own / usual - 1, 2.0F); };
  const Beat& beat = beats_.front();
  const float change =
      unlikeness(beat.chord, beats_[1].chord) + unlikeness(beat.bass, beats_[1].bass);
  usual_change_ = approached(usual_change_, change, 0.1F);
  return kChangeWeight * above_usual(change, usual_change_ + 0.05F) +
         kAccentWeight *
             above_usual(beat.rises[0] + beat.rises[1], usual_rises_[0] + usual_rises_[1] + 1);
}

Numbers<kPlaces.size()> BarCues::end_beat() {
  constexpr float kPatternWeight = 14;
  constexpr float kPatternSlack = 0.15F;
  compare_with_earlier_beats();
  const float downbeat = downbeat_odds();
  Numbers<kPlaces.size()> odds{};
  std::ranges::transform(kPlaces, odds.begin(), [&](BarPlace place) {
    return (place.beat == 0 ? downbeat : 0) -
           kPatternWeight * std::max(misfit_of(place.beats_in_bar) - kPatternSlack, 0.0F);
  });
  std::shift_right(beats_.begin(), beats_.end(), 1);
  beats_.front() = {};
  return odds;
}

}  // namespace emberscope::tracking
