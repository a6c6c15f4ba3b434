#pragma once

#include <span>

#include "analysis/networks/bands.hpp"
#include "analysis/recent_samples.hpp"
#include "emberscope/analysis/fft.hpp"

namespace emberscope {

/// First 42 of the last 40 ms: 25 Hz apart up to 275 Hz, and a whole tone apart from there to
/// 10 kHz. Then 12 finer and steadier ones up to 200 Hz, and 10 of what is new up to 250 Hz.
using DrumBands = Numbers<42 + 12 + 10>;

/// training/drums/features.py defines the bands, and a test compares the two.
class DrumBandMeter {
 public:
  /// Once a tick, with its samples.
  DrumBands magnitudes(std::span<const float> samples);

 private:
  static constexpr std::size_t kQuickWindow = 1920;
  /// The low sound has one sample for so many, and is measured in those.
  static constexpr std::size_t kLowStride = 16;
  static constexpr std::size_t kLowWindow = kQuickWindow / kLowStride;
  static constexpr std::size_t kLongestLag = 300;

  void take_low_sound(std::size_t new_samples);
  Numbers<10> new_bass();

  RecentSamples history_{};
  Numbers<kLowWindow + kLongestLag> low_{};
  std::size_t since_low_ = 0;  ///< Samples since the last of `low_`.
  Fft quick_fft_{kQuickWindow, kQuickWindow / 6};
  Fft slow_fft_{RecentSamples{}.size()};
  Fft low_fft_{kLowWindow, kLowWindow / 6};
  TriangleBands<42> quick_{{1, 11, 6}};
};

}  // namespace emberscope
