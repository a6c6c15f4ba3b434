#include "analysis/beat/attacks.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace emberscope::tracking {

Attack AttackMeter::measure(const Hop& hop, float faint) {
  for (const float sample : hop) samples_.push(sample);
  const auto bins = fft_.magnitudes(samples_.by_age());  // Backwards, which magnitudes ignore.
  Bands now{};
  for (std::size_t band = 0; band < kBands; ++band) {
    const auto part = bins.first(kBandEdges[band + 1]).subspan(kBandEdges[band]);
    now[band] = std::sqrt(std::inner_product(part.begin(), part.end(), part.begin(), 0.0F));
  }
  bands_.push(now);
  return {.quick = rise_above(kRippleHops, faint), .sure = rise_above(kBuzzHops, faint)};
}

float AttackMeter::rise_above(std::size_t hops, float faint) const {
  const Bands& now = bands_.by_age()[0];
  const auto earlier = bands_.by_age().first(hops).subspan(2);  // Age 1 overlaps now too much.
  float rise = 0;
  for (std::size_t band = 0; band < kBands; ++band) {
    float before = 0;
    for (const Bands& bands : earlier) before = std::max(before, bands[band]);
    if (now[band] > before) rise += std::log((now[band] + faint) / (before + faint));
  }
  return rise / kBands;
}

}  // namespace emberscope::tracking
