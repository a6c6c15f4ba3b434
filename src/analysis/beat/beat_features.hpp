#pragma once

#include "analysis/networks/bands.hpp"
#include "analysis/recent_samples.hpp"
#include "emberscope/analysis/fft.hpp"

// What the beat networks are shown. training/beats/features.py defines it, and a test compares the
// two.

namespace emberscope::tracking {

constexpr std::size_t kLinearBands = 16;
constexpr std::size_t kGroups = 20;
/// One bin apart up to 265 Hz, and a semitone apart from there to 10.7 kHz.
using FineBands = Numbers<4 * kGroups>;

class BandMeter {
 public:
  FineBands magnitudes(const RecentSamples& samples);

 private:
  Fft fft_{RecentSamples{}.size()};
  TriangleBands<FineBands{}.size()> bands_{{2, kLinearBands + 1, 12}};
};

Numbers<kGroups> in_groups(const FineBands& bands);
Numbers<kLinearBands> bass_shape(const FineBands& loudness);
/// Overtones fall on the same twelve notes whatever the octave.
Numbers<12> chord_shape(const FineBands& loudness);
/// Four octaves of semitones, each against its half octave: the notes, and not the tone.
Numbers<48> notes_shape(const FineBands& loudness);

/// From 0 for two shapes that are alike to 4 for opposites.
template <std::size_t kCount>
float unlikeness(const Numbers<kCount>& a, const Numbers<kCount>& b) {
  return 2 - 2 * dot_product(a, b) / (std::sqrt(dot_product(a, a) * dot_product(b, b)) + 0.1F);
}

using PastFeatures = Numbers<106>;

/// The spectrum's shape, its rises, and changes of bass note and chord.
class PastFeatureMeter {
 public:
  /// Once a frame.
  PastFeatures measure(const FineBands& magnitudes);
  /// Of that frame, against the recent level.
  const FineBands& loudness() const { return loudness_; }

 private:
  /// How far each running mean moves toward a new frame.
  static constexpr std::array kMemories{0.5F, 0.12F, 0.03F};

  /// How unlike the recent ones some pitches are, by each of the memories.
  template <std::size_t kCount>
  struct PitchChange {
    Numbers<kCount> now{};
    std::array<Numbers<kCount>, kMemories.size()> pasts{};

    Numbers<kMemories.size()> measure(const Numbers<kCount>& shape);
  };

  Numbers<kGroups> rises(std::size_t memory);

  RelativeLoudness relative_{0.02F, 40};
  FineBands loudness_{};
  Numbers<kGroups> usual_{};
  std::array<FineBands, kMemories.size()> pasts_{};
  PitchChange<kLinearBands> bass_;
  PitchChange<12> chord_;
};

}  // namespace emberscope::tracking
