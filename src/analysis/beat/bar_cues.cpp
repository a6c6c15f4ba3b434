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

Numbers<kPlaces.size()> BarCues::end_beat() {
  constexpr float kPatternStep = 0.1F;
  constexpr float kPatternWeight = 8;
  constexpr float kPatternSlack = 0.15F;
  constexpr float kChangeWeight = 0.5F;
  constexpr float kMostChange = 2;
  const Beat& beat = beats_.front();
  for (std::size_t lag = 1; lag <= kLongestBar; ++lag)
    differences_[lag] =
        approached(differences_[lag], unlikeness(beat.rises, beats_[lag].rises), kPatternStep);
  const float change =
      unlikeness(beat.chord, beats_[1].chord) + unlikeness(beat.bass, beats_[1].bass);
  usual_change_ = approached(usual_change_, change, 0.1F);
  const float new_chord = std::min(change / (usual_change_ + 0.05F) - 1, kMostChange);

  const auto [least, most] = std::minmax({differences_[3], differences_[4], differences_[6]});
  Numbers<kPlaces.size()> odds{};
  std::ranges::transform(kPlaces, odds.begin(), [&, least = least, most = most](BarPlace place) {
    // A pattern that fits a bar of two fits one of four.
    const float difference = differences_[place.beats_in_bar == 2 ? 4 : place.beats_in_bar];
    const float misfit = (difference - least) / (most + 0.02F);
    return (place.beat == 0 ? kChangeWeight * new_chord : 0) -
           kPatternWeight * std::max(misfit - kPatternSlack, 0.0F);
  });
  std::shift_right(beats_.begin(), beats_.end(), 1);
  beats_.front() = {};
  return odds;
}

}  // namespace emberscope::tracking
