#include "analysis/beat/beat_grid.hpp"

#include <array>
#include <cmath>
#include <cstddef>
#include <limits>

#include "emberscope/base/math.hpp"

namespace emberscope::tracking {
namespace {

using Accents = std::array<float, Feature::kLength>;

/// By age, and fading with it. Scaled so that a sum over beats is the accent in half a second.
Accents fading_accents(const Evidence& evidence, float memory) {
  Accents accents{};
  float weight = 0.5F * kHopRate / memory;
  for (std::size_t age = 0; age < accents.size(); ++age) {
    accents[age] = weight * evidence.beat_accent(age);
    weight *= 1 - 1 / memory;
  }
  return accents;
}

float sum_on_beats(const Accents& accents, int last_beat_age, float period) {
  float sum = 0;
  for (int beats = 0;; ++beats) {
    const std::size_t age = last_beat_age + round_to_int(real(beats) * period);
    if (age >= accents.size()) return sum;
    sum += accents[age];
  }
}

float loyalty(BeatGrid grid, BeatGrid followed) {
  constexpr float kSameTempoWithin = 0.03F;
  constexpr float kToTempo = 0.06F;
  constexpr float kToPhase = 0.02F;
  if (std::abs(grid.period / followed.period - 1) > kSameTempoWithin) return 0;
  const float shift = grid.phase - followed.phase;
  return kToTempo + kToPhase * saturate(1 - 4 * std::abs(shift - nearest(shift)));
}

}  // namespace

BeatGrid likeliest_grid(const Evidence& evidence, const TempoFinder& tempos,
                        const std::optional<BeatGrid>& followed) {
  constexpr float kAccentWeight = 0.25F;
  const Accents accents = fading_accents(evidence, tempos.memory());

  BeatGrid best;
  float best_score = std::numeric_limits<float>::lowest();
  for (const Tempo& tempo : tempos.shortlist()) {
    for (int age = 0; real(age) < tempo.period; ++age) {
      const BeatGrid grid{.period = tempo.period, .phase = real(age) / tempo.period};
      const float score = tempo.merit + kAccentWeight * sum_on_beats(accents, age, tempo.period) +
                          (followed ? loyalty(grid, *followed) : 0);
      if (score <= best_score) continue;
      best_score = score;
      best = grid;
    }
  }
  return best;
}

}  // namespace emberscope::tracking
