#include "analysis/spectrum.hpp"

#include <cmath>

#include "emberscope/base/math.hpp"
#include "emberscope/music/sample.hpp"

namespace emberscope {

Spectrum::Spectrum() {
  constexpr float kLowestHz = 40;
  constexpr float kHighestHz = 16'000;
  for (std::size_t band = 0; band <= kBands; ++band) {
    const float hertz = kLowestHz * std::pow(kHighestHz / kLowestHz, real(band) / kBands);
    edges_[band] = hertz * kLength / kSampleRate;
    if (band < kBands) tilt_[band] = std::pow(std::max(hertz, 80.0F) / 80, 0.6F);
  }
}

Bands Spectrum::measure(const RecentSamples& mono, float gain) {
  const auto bins = fft_.magnitudes(std::span{mono}.last(kLength));
  Bands bands{};
  for (std::size_t band = 0; band < kBands; ++band) {
    // The lowest bands are narrower than a bin, and are read off between two.
    const float centre = (edges_[band] + edges_[band + 1]) / 2;
    const auto below = static_cast<std::size_t>(centre);
    float peak = mix(bins[below], bins[below + 1], fraction(centre));
    for (auto bin = static_cast<std::size_t>(edges_[band]) + 1; real(bin) < edges_[band + 1];
         ++bin) {
      peak = std::max(peak, bins[bin]);
    }
    bands[band] = peak * tilt_[band] * gain;
  }
  return bands;
}

}  // namespace emberscope
