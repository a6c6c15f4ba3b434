#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "analysis/recent_samples.hpp"
#include "emberscope/analysis/fft.hpp"

namespace emberscope::tracking {

using Features = std::array<float, 106>;

/// What the network is shown: the spectrum's shape, its rises, and changes of bass note and chord.
/// They are the same at any volume. training/features.py defines them, and a test compares the two.
class FeatureMeter {
 public:
  FeatureMeter();

  /// Once a frame.
  Features measure(const RecentSamples& samples);

 private:
  static constexpr std::size_t kLinearBands = 16;
  static constexpr std::size_t kAllBands = kLinearBands + 64;
  static constexpr std::size_t kGroups = kAllBands / 4;
  /// How far each running mean moves toward a new frame.
  static constexpr std::array kMemories{0.5F, 0.12F, 0.03F};

  using Levels = std::array<float, kAllBands>;

  /// How unlike the recent ones some pitches are, by each of the memories.
  template <std::size_t kCount>
  struct PitchChange {
    std::array<float, kCount> now{};
    std::array<std::array<float, kCount>, kMemories.size()> pasts{};

    std::array<float, kMemories.size()> measure(std::array<float, kCount> pitches);
  };

  struct Triangle {
    std::size_t first_bin;
    std::vector<float> weights;
  };

  Levels loudness_of(const RecentSamples& samples);

  Fft fft_{RecentSamples{}.size()};
  std::array<Triangle, kAllBands> triangles_;
  float level_ = 0;
  std::array<float, kGroups> usual_{};
  std::array<Levels, kMemories.size()> pasts_{};
  PitchChange<kLinearBands> bass_;
  PitchChange<12> chord_;
};

}  // namespace emberscope::tracking
