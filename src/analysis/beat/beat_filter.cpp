#include "analysis/beat/beat_filter.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "emberscope/base/math.hpp"

namespace emberscope::tracking {
namespace {

// What the network says in one frame it mostly said in the last, so each counts for a fraction.
constexpr float kPhaseWeight = 0.15F;
constexpr float kTempoWeight = 0.03F;
constexpr float kStrikeWeight = 0.35F;
constexpr float kUsualStrike = -2.2F;
constexpr float kStrikeFrames = 1;

// Chances in a frame: of the next phase or tempo to either side, and of any other beat.
constexpr float kPhaseDrift = 0.03F;
constexpr float kTempoDrift = 0.01F;
constexpr float kNewBeat = 1e-5F;

constexpr float kPreferredBpm = 120;
constexpr float kPreferenceWeight = 0.05F;

// One peak of the chances reaches so many rows and columns to each side.
constexpr int kPeakTempos = 3;
constexpr int kPeakPhases = 5;
/// How much higher another peak must be to take over.
constexpr float kSwitchMargin = 1.5F;

}  // namespace

BeatFilter::BeatFilter() {
  for (int row = 0; row < kTempos; ++row) {
    Tempo& tempo = tempos_[row];
    const float bpm = kSlowestBpm * std::pow(kFastestBpm / kSlowestBpm, real(row) / (kTempos - 1));
    const float octaves = std::log2(bpm / kPreferredBpm);
    tempo.beats_a_frame = bpm / kFramesPerMinute;
    tempo.preference = -kPreferenceWeight * octaves * octaves;
    tempo.chances.fill(1.0F / (kTempos * kPhases));
    for (int column = 0; column < kPhases; ++column) {
      const float beats =
          std::remainder(real(column) / kPhases - kStrikeDelayFrames * tempo.beats_a_frame, 1.0F);
      const float miss = std::min(std::abs(beats) / tempo.beats_a_frame / kStrikeFrames, 4.0F);
      tempo.struck[column] = std::exp(-miss * miss);
    }
  }
}

const BeatEstimate& BeatFilter::update(const BeatOdds& heard) {
  move_on();
  weigh(heard);
  estimate();
  return estimate_;
}

/// By whole columns, since sharing between two would blur the phase away.
void BeatFilter::move_on() {
  for (Tempo& tempo : tempos_) {
    tempo.ahead += tempo.beats_a_frame * kPhases;
    const int columns = round_to_int(tempo.ahead);
    tempo.ahead -= real(columns);
    std::array<float, kPhases + 2> ring{};
    std::ranges::rotate_copy(tempo.chances, tempo.chances.end() - columns, ring.begin() + 1);
    ring.front() = ring[kPhases];
    ring.back() = ring[1];
    for (int column = 0; column < kPhases; ++column)
      tempo.moved[column] =
          mix(ring[column + 1], (ring[column] + ring[column + 2]) / 2, 2 * kPhaseDrift);
  }
}

void BeatFilter::weigh(const BeatOdds& heard) {
  Row by_phase{};
  for (int column = 0; column < kPhases; ++column)
    by_phase[column] = std::exp(kPhaseWeight * heard.of_phase(real(column) / kPhases));
  const float by_strike =
      std::exp(kStrikeWeight * std::clamp(heard.strike - kUsualStrike, -4.0F, 6.0F)) - 1;

  Row totals{};
  for (int row = 0; row < kTempos; ++row) {
    Tempo& tempo = tempos_[row];
    const Row& slower = tempos_[std::max(row - 1, 0)].moved;
    const Row& faster = tempos_[std::min(row + 1, kTempos - 1)].moved;
    const float by_tempo =
        std::exp(tempo.preference + kTempoWeight * heard.of_tempo(real(row) / (kTempos - 1)));
    for (int column = 0; column < kPhases; ++column) {
      const float before =
          mix(tempo.moved[column], (slower[column] + faster[column]) / 2, 2 * kTempoDrift) +
          kNewBeat / (kTempos * kPhases);
      tempo.chances[column] =
          before * by_tempo * by_phase[column] * (1 + by_strike * tempo.struck[column]);
      totals[column] += tempo.chances[column];
    }
  }
  const float scale = 1 / std::accumulate(totals.begin(), totals.end(), 0.0F);
  for (Tempo& tempo : tempos_) {
    for (float& chance : tempo.chances) chance *= scale;
  }
}

/// The middle of the highest peak.
void BeatFilter::estimate() {
  const auto wrapped = [](int column) { return (column + kPhases) % kPhases; };
  const int expected = round_to_int((estimate_.phase + estimate_.beats_a_frame) * kPhases);
  const int last_row = likeliest_;
  int peak = 0;
  float highest = 0;
  for (int row = 0; row < kTempos; ++row) {
    Row chances = tempos_[row].chances;
    if (std::abs(row - last_row) <= kPeakTempos) {
      for (int off = -kPeakPhases; off <= kPeakPhases; ++off)
        chances[wrapped(expected + off)] *= kSwitchMargin;
    }
    for (int column = 0; column < kPhases; ++column) {
      if (chances[column] <= highest) continue;
      highest = chances[column];
      likeliest_ = row;
      peak = column;
    }
  }

  float total = 0;
  float rates = 0;
  float columns = 0;
  for (int row = std::max(likeliest_ - kPeakTempos, 0);
       row <= std::min(likeliest_ + kPeakTempos, kTempos - 1); ++row) {
    const Tempo& tempo = tempos_[row];
    for (int column = peak - kPeakPhases; column <= peak + kPeakPhases; ++column) {
      const float chance = tempo.chances[wrapped(column)];
      total += chance;
      rates += chance * tempo.beats_a_frame;
      columns += chance * (real(column) + tempo.ahead);
    }
  }
  estimate_ = {rates / total, fraction(columns / total / kPhases)};
}

}  // namespace emberscope::tracking
