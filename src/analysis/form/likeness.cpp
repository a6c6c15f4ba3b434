#include "analysis/form/likeness.hpp"

namespace emberscope::form {
namespace {

float look_up(const std::vector<Numbers<Likeness::kReach>>& table, int a, int b) {
  const auto [first, second] = std::minmax(a, b);
  const bool compared =
      first >= 0 && second < std::ssize(table) && second - first < Likeness::kReach;
  return compared ? table[first][second - first] : 0;
}

/// In decibels, with a change of level alone counting for less.
float timbre_distance(const Timbre& a, const Timbre& b) {
  const float level = (mean_of(a) - mean_of(b)) / 3;
  Timbre apart{};
  std::ranges::transform(a, b, apart.begin(),
                         [&](float one, float other) { return one - other - level; });
  return std::sqrt(dot_product(apart, apart) / apart.size());
}

}  // namespace

Likeness::Likeness(std::span<const BarSound> bars) : notes_(bars.size()), timbres_(bars.size()) {
  constexpr float kChordShare = 0.3F;
  constexpr float kTimbreScaleDb = 4;
  for (std::size_t first = 0; first < bars.size(); ++first) {
    for (std::size_t lag = 0; lag < kReach && first + lag < bars.size(); ++lag) {
      const BarSound& a = bars[first];
      const BarSound& b = bars[first + lag];
      notes_[first][lag] =
          mix(dot_product(a.notes, b.notes), dot_product(a.chords, b.chords), kChordShare);
      timbres_[first][lag] = std::exp(-timbre_distance(a.timbre, b.timbre) / kTimbreScaleDb);
    }
  }
}

float Likeness::of_notes(int a, int b) const { return look_up(notes_, a, b); }
float Likeness::of_timbre(int a, int b) const { return look_up(timbres_, a, b); }

}  // namespace emberscope::form
