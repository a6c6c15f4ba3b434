#pragma once

#include <kiss_fftr.h>

#include <cstddef>
#include <span>
#include <vector>

namespace emberscope {

/// Magnitude spectra of a fixed length.
class Fft {
 public:
  /// Under a Hann window.
  explicit Fft(std::size_t length) : Fft(length, length / 2) {}
  /// The window falls over its last `fall` samples. A short fall makes the newest sound count.
  Fft(std::size_t length, std::size_t fall);
  Fft(const Fft&) = delete;
  Fft& operator=(const Fft&) = delete;

  /// Gives length / 2 + 1 bins, in which a full-scale sine reads 1. Valid until the next call.
  std::span<const float> magnitudes(std::span<const float> samples);

 private:
  std::vector<std::byte> plan_memory_;
  kiss_fftr_cfg plan_ = nullptr;
  std::vector<float> window_;
  std::vector<float> windowed_;
  std::vector<kiss_fft_cpx> bins_;
  std::vector<float> magnitudes_;
};

}  // namespace emberscope
