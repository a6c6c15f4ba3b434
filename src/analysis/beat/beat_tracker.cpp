#include "emberscope/analysis/beat_tracker.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "analysis/beat/trail.hpp"
#include "emberscope/analysis/fft.hpp"
#include "emberscope/base/math.hpp"

namespace emberscope {

struct BeatTracker::State {
  static constexpr int kHop = 400;
  static constexpr int kLags = 512;
  static constexpr int kHistory = 1024;

  float onset() {
    const auto bins = fft.magnitudes(samples.by_age());
    level = std::max({level * 0.998F, *std::ranges::max_element(bins), 1e-7F});
    float rise = 0;
    for (std::size_t bin = 1; bin < before.size(); ++bin) {
      const float ratio = (bins[bin] + 0.01F * level) / (before[bin] + 0.01F * level);
      if (ratio > 1) rise += std::log(ratio) / real(bin + 2);
      before[bin] = std::max(bins[bin], 0.8F * before[bin]) + 1e-12F;
    }
    mean = mix(mean, rise + 1e-6F, 0.03F);
    return rise - mean;
  }

  void follow_tempo() {
    float best = 0;
    for (int quarters = 160; quarters < 400; ++quarters) {
      const float octaves = std::log2(real(quarters) / 230);
      const float echo =
          (echoes[(quarters + 2) / 4] + echoes[(quarters + 1) / 2] + echoes[quarters]) / 3;
      const float score = echo * std::exp(-octaves * octaves);
      if (score <= best) continue;
      best = score;
      period = real(quarters) / 4;
    }
    rhythm.confidence = saturate(best / (echoes[0] + 0.002F));
    rhythm.locked = rhythm.confidence > 0.15F;
    rhythm.bpm = 7200 / period;
  }

  void follow_phase() {
    float best = 0;
    float since_beat = 0;
    for (int age = 0; real(age) < period; ++age) {
      float sum = 0;
      for (int beat = 0; beat < 8; ++beat)
        sum += onsets.by_age()[age + round_to_int(real(beat) * period)];
      if (sum <= best) continue;
      best = sum;
      since_beat = real(age + 1) / period;
    }
    const float error = since_beat - rhythm.phase;
    rhythm.phase += (1 + 0.5F * (error - nearest(error))) / period +
                    0.05F * std::max(0.0F, error - nearest(error));
    if (rhythm.phase < 1) return;
    rhythm.phase -= 1;
    if (rhythm.locked) rhythm.beat_in_bar = static_cast<int>(++rhythm.beats % 4);
  }

  void hop() {
    onsets.push(onset());
    const auto past = onsets.by_age();
    for (int lag = 0; lag < kLags; ++lag)
      echoes[lag] = mix(echoes[lag], past[0] * past[lag] + 1e-12F, 0.002F);
    follow_tempo();
    follow_phase();
  }

  Fft fft{1024};
  beat::Trail samples{1024};
  beat::Trail onsets{kHistory};
  std::array<float, 256> before{};
  std::array<float, kLags> echoes{};
  float level = 0;
  float mean = 0;
  float period = 60;
  int pending = 0;
  Rhythm rhythm;
};

BeatTracker::BeatTracker() : state_(std::make_unique<State>()) {}
BeatTracker::~BeatTracker() = default;

const Rhythm& BeatTracker::feed(std::span<const float> samples) {
  for (const float sample : samples) {
    state_->samples.push(sample);
    if (++state_->pending < State::kHop) continue;
    state_->pending = 0;
    state_->hop();
  }
  return state_->rhythm;
}

}  // namespace emberscope
