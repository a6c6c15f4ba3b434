#include "analysis/levels.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "analysis/spectrum.hpp"
#include "emberscope/base/math.hpp"
#include "emberscope/music/sample.hpp"

namespace emberscope {
namespace {

float leap_or_sink(float shown, float heard, float sink_rate) {
  const float next = mix(shown, heard, heard > shown ? 0.8F : sink_rate);
  return next < 1e-4F ? 0 : next;
}

}  // namespace

std::array<float, 3> registers_of(const Bands& bands) {
  const auto mean = [&](std::size_t from, std::size_t to) {
    return std::accumulate(bands.begin() + from, bands.begin() + to, 0.0F) / real(to - from);
  };
  return {mean(0, kFirstMidBand), mean(kFirstMidBand, kFirstTrebleBand),
          mean(kFirstTrebleBand, kBands)};
}

void Levels::update(AudioFrame& frame, const Bands& bands) {
  for (std::size_t band = 0; band < kBands; ++band) {
    const float height = bands[band] / (bands[band] + 0.4F);
    frame.spectrum[band] = leap_or_sink(frame.spectrum[band], height, 0.2F);
  }

  // Without a floor, a register that a song leaves empty would be raised to full height.
  constexpr float kFaintestPeak = 0.12F;
  constexpr float kPeakDecay = 1 - kTickSeconds / 6;
  const std::array heard = registers_of(bands);
  const std::array levels{&frame.bass, &frame.mid, &frame.treble};
  for (std::size_t i = 0; i < levels.size(); ++i) {
    recent_peaks_[i] = std::max({recent_peaks_[i] * kPeakDecay, heard[i], kFaintestPeak});
    *levels[i] = leap_or_sink(*levels[i], heard[i] / recent_peaks_[i], 0.2F);
  }
}

bool OnsetDetector::hear(const Bands& bands) {
  float rise = 0;
  for (std::size_t band = 0; band < kBands; ++band) {
    const float level = std::sqrt(bands[band]);
    rise += std::max(level - held_[band], 0.0F) / kBands;
    held_[band] = std::max({level, held_[band] * 0.94F, 1e-4F});
  }
  const bool onset = rest_ticks_ == 0 && rise > 2 * usual_rise_ + 0.035F;
  usual_rise_ = std::max(mix(usual_rise_, rise, 0.03F), 1e-6F);
  rest_ticks_ = onset ? ticks_in(0.2F) : std::max(rest_ticks_ - 1, 0);
  return onset;
}

}  // namespace emberscope
