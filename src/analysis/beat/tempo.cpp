#include "analysis/beat/tempo.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "emberscope/base/math.hpp"

namespace emberscope::tracking {

void TempoFinder::hear(std::span<const float> attacks, float period) {
  constexpr float kLongestMemory = 5 * kHopRate;
  constexpr float kShortestMemory = 1.5F * kHopRate;
  const float wanted = music_changed(attacks, period) ? 0 : memory_ + 1;
  memory_ = std::clamp(wanted, kShortestMemory, kLongestMemory);

  const float newest = attacks[0];
  const float share = 1 / memory_;
  for (std::size_t lag = 0; lag < kLags; ++lag) {
    products_[lag] = mix(products_[lag], newest * attacks[lag] + kDenormalGuard, share);
  }
  background_ = std::reduce(products_.begin(), products_.end()) / kLags;
}

/// Whether the attacks have stopped repeating as they did.
bool TempoFinder::music_changed(std::span<const float> attacks, float period) {
  constexpr float kShareLeft = 0.25F;
  float expected = 0;
  for (int beats = 1; beats <= kBeatsCompared; ++beats) {
    expected += attacks[round_to_int(real(beats) * period)] / kBeatsCompared;
  }
  const float product = recent_product_.add(attacks[0] * expected);
  const float power = recent_power_.add(attacks[0] * attacks[0]);
  return product < kShareLeft * regularity(period) * power;
}

TempoFinder::Shortlist TempoFinder::shortlist() const {
  constexpr float kShortestPeriod = kHopsPerMinute / kFastestBpm;
  constexpr float kLongestPeriod = kHopsPerMinute / kSlowestBpm;
  constexpr float kStep = 0.125F;  // Half a hop at the longest lag.
  constexpr int kSteps = static_cast<int>((kLongestPeriod - kShortestPeriod) / kStep);

  Shortlist best{};
  Tempo last;
  bool rising = false;
  for (int step = 0; step <= kSteps; ++step) {
    const float period = kShortestPeriod + kStep * real(step);
    const Tempo next{period, merit(period)};
    Tempo& worst = *std::ranges::min_element(best, {}, &Tempo::merit);
    if (rising && next.merit <= last.merit && last.merit > worst.merit) worst = last;
    rising = step > 0 && next.merit > last.merit;
    last = next;
  }
  return best;
}

float TempoFinder::regularity(float period) const {
  float sum = 0;
  for (int beats = 1; beats <= kBeatsCompared; ++beats) sum += correlation(real(beats) * period);
  return sum / kBeatsCompared;
}

float TempoFinder::correlation(float lag) const {
  const auto whole = static_cast<int>(lag);
  return mix(products_[whole], products_[whole + 1], lag - real(whole)) - background_;
}

/// Beats usually divide in two, and listeners prefer to tap near a walking pace.
float TempoFinder::merit(float period) const {
  constexpr float kHalfBeatWeight = 0.2F;
  constexpr float kLikeliestBpm = 125;
  constexpr float kOctavePenalty = 0.4F;
  const float octaves = std::log2(period * kLikeliestBpm / kHopsPerMinute);
  return regularity(period) + kHalfBeatWeight * correlation(period / 2) -
         kOctavePenalty * octaves * octaves;
}

}  // namespace emberscope::tracking
