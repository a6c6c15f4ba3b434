#pragma once

#include <span>
#include <vector>

#include "analysis/numbers.hpp"

// What the networks' features have in common, as in training/spectra.py.

namespace emberscope {

/// Where bands have their centres: on each bin up to the knee, and in equal ratios from there.
struct BandSpacing {
  int first_bin;
  int knee_bin;
  float bands_an_octave;

  float centre(int band) const {
    const int bin = first_bin + band;
    return bin <= knee_bin ? real(bin)
                           : real(knee_bin) * std::exp2(real(bin - knee_bin) / bands_an_octave);
  }
};

/// Sums a spectrum into bands. Each is a triangle from the centre before its own to the one after.
template <std::size_t kCount>
class TriangleBands {
 public:
  explicit TriangleBands(const BandSpacing& spacing) {
    for (int band = 0; Triangle & triangle : triangles_) {
      const float low = spacing.centre(band - 1);
      const float middle = spacing.centre(band);
      const float high = spacing.centre(++band);
      triangle.first_bin = static_cast<std::size_t>(low) + 1;
      for (std::size_t bin = triangle.first_bin; real(bin) < high; ++bin) {
        triangle.weights.push_back(
            std::min((real(bin) - low) / (middle - low), (high - real(bin)) / (high - middle)));
      }
    }
  }

  Numbers<kCount> magnitudes(std::span<const float> bins) const {
    Numbers<kCount> bands{};
    std::ranges::transform(triangles_, bands.begin(), [&](const Triangle& triangle) {
      float power = 0;
      for (std::size_t bin = triangle.first_bin; const float weight : triangle.weights) {
        power += weight * bins[bin] * bins[bin];
        ++bin;
      }
      return std::sqrt(power);
    });
    return bands;
  }

 private:
  struct Triangle {
    std::size_t first_bin = 0;
    std::vector<float> weights;
  };

  std::array<Triangle, kCount> triangles_;
};

/// Turns magnitudes into logarithms against the recent level, which are the same at any volume.
class RelativeLoudness {
 public:
  /// `step` is how far the level moves toward each new frame's. Bands more than `range` times
  /// below it hardly count.
  RelativeLoudness(float step, float range) : step_(step), range_(range) {}

  template <std::size_t kCount>
  Numbers<kCount> of(Numbers<kCount> magnitudes) {
    level_ = approached(level_, mean_of(magnitudes), step_);
    for (float& band : magnitudes) band = std::log(1 + range_ * band / (level_ + 1e-9F));
    return magnitudes;
  }

 private:
  float step_;
  float range_;
  float level_ = 0;
};

}  // namespace emberscope
