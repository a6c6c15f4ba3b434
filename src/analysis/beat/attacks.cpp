#include "analysis/beat/attacks.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace emberscope::tracking {

float AttackMeter::measure(const Hop& hop, float faint) {
  for (const float sample : hop) samples_.push(sample);
  const auto bins = fft_.magnitudes(samples_.by_age());  // Backwards, which magnitudes ignore.
  const auto earlier = bands_.by_age().subspan(1);       // The last hop overlaps this one too much.

  Bands now{};
  float rise = 0;
  for (std::size_t band = 0; band < kBands; ++band) {
    const auto part = bins.first(kBandEdges[band + 1]).subspan(kBandEdges[band]);
    now[band] = std::sqrt(std::inner_product(part.begin(), part.end(), part.begin(), 0.0F));
    float before = 0;
    for (const Bands& bands : earlier) before = std::max(before, bands[band]);
    if (now[band] > before) rise += std::log((now[band] + faint) / (before + faint));
  }
  bands_.push(now);
  return rise / kBands;
}

}  // namespace emberscope::tracking
