#pragma once

#include <array>

#include "analysis/recent_samples.hpp"
#include "emberscope/analysis/audio_frame.hpp"
#include "emberscope/analysis/fft.hpp"

namespace emberscope {

constexpr std::size_t kFirstMidBand = 16;     // 180 Hz
constexpr std::size_t kFirstTrebleBand = 44;  // 2.5 kHz

/// Measures log-spaced bands, tilted so that ordinary music comes out level.
class Spectrum {
 public:
  Spectrum();
  Bands measure(const RecentSamples& mono, float gain);

 private:
  static constexpr std::size_t kLength = 2048;

  Fft fft_{kLength};
  std::array<float, kBands + 1> edges_{};  ///< In FFT bins.
  Bands tilt_{};
};

}  // namespace emberscope
