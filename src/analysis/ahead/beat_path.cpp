#include "analysis/ahead/beat_path.hpp"

#include "analysis/beat/frame.hpp"

namespace emberscope::tracking {
namespace {

// Against a weight of 1 for each frame's odds of the phase.
constexpr float kPathTempoWeight = 0.5F;
constexpr float kPathStrikeWeight = 2;
constexpr float kPathUsualStrike = -2;
constexpr float kPathPreferenceWeight = 0.1F;
constexpr float kPathPreferredBpm = 115;
constexpr float kUnlikeliest = -6;

/// For each part by which a beat is longer than the last. A single frame is mostly rounding.
constexpr float kChangeCost = 300;
constexpr float kRoundingShare = 0.25F;
constexpr float kNewTempoCost = 250;

}  // namespace

BeatPath::BeatPath() {
  for (int to = 0; to < kLengths; ++to) {
    const float bpm = kFramesPerMinute / real(kShortest + to);
    tempo_shares_[to] = saturate(std::log(bpm / kSlowestBpm) / std::log(kFastestBpm / kSlowestBpm));
    for (int from = 0; from < kLengths; ++from) {
      const float change = from == to ? 0 : real(std::abs(to - from) - 1) + kRoundingShare;
      change_costs_[to][from] =
          std::min(kChangeCost * change / (kShortest + real(from + to) / 2), kNewTempoCost);
    }
  }
}

float BeatPath::fit_since(int first, int length) const {
  const float octaves = std::log2(kFramesPerMinute / real(length) / kPathPreferredBpm);
  const float preference = -kPathPreferenceWeight * octaves * octaves;
  float fit = 0;
  for (int frame = std::max(first, 0); frame < frames(); ++frame) {
    const BeatOdds& odds = odds_[frame % odds_.size()];
    const int since = frame - first + 1;
    fit +=
        std::max(odds.of_phase(real(since) / real(length)), kUnlikeliest) + preference +
        kPathTempoWeight * std::max(odds.of_tempo(tempo_shares_[length - kShortest]), kUnlikeliest);
    if (since == kStrikeDelayFrames)
      fit += kPathStrikeWeight * (std::max(odds.strike, kUnlikeliest) - kPathUsualStrike) *
             logistic(odds.presence);
  }
  return fit;
}

void BeatPath::add(const BeatOdds& odds) {
  const int frame = frames();
  odds_[frame % odds_.size()] = odds;
  auto& earlier = earlier_.emplace_back();

  Scores ends{};
  for (int index = 0; index < kLengths; ++index) {
    const int start = frame - (kShortest + index);
    ends[index] = (start < 0 ? 0 : starts_[start % starts_.size()][index]) +
                  fit_since(start + 1, kShortest + index);
  }
  for (int to = 0; to < kLengths; ++to) {
    double& best = starts_[frame % starts_.size()][to] = -HUGE_VAL;
    for (int from = 0; from < kLengths; ++from) {
      const double score = ends[from] - change_costs_[to][from];
      if (score <= best) continue;
      best = score;
      earlier[to] = static_cast<std::uint8_t>(from);
    }
  }
}

std::vector<int> BeatPath::best() const {
  // The last beat is cut short by the song's end.
  double highest = -HUGE_VAL;
  int frame = -1;
  int index = 0;
  for (int own = 0; own < kLengths; ++own) {
    for (int start = std::max(frames() - (kShortest + own), 0); start < frames(); ++start) {
      const double score =
          starts_[start % starts_.size()][own] + fit_since(start + 1, kShortest + own);
      if (score <= highest) continue;
      highest = score;
      frame = start;
      index = own;
    }
  }
  std::vector<int> beats;
  for (; frame >= 0; frame -= kShortest + index) {
    beats.push_back(frame);
    index = earlier_[frame][index];
  }
  std::ranges::reverse(beats);
  return beats;
}

}  // namespace emberscope::tracking
