#include "emberscope/analysis/fft.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "emberscope/base/math.hpp"

namespace emberscope {

Fft::Fft(std::size_t length, std::size_t fall)
    : window_(length), windowed_(length), bins_(length / 2 + 1), magnitudes_(length / 2 + 1) {
  std::size_t bytes = 0;
  kiss_fftr_alloc(static_cast<int>(length), 0, nullptr, &bytes);
  plan_memory_.resize(bytes);
  plan_ = kiss_fftr_alloc(static_cast<int>(length), 0, plan_memory_.data(), &bytes);
  for (std::size_t i = 0; i < length; ++i) {
    const float height = std::min(real(i) / real(length - fall), real(length - i) / real(fall));
    window_[i] = (1 - std::cos(kTau / 2 * height)) * 2 / real(length);
  }
}

std::span<const float> Fft::magnitudes(std::span<const float> samples) {
  std::ranges::transform(samples, window_, windowed_.begin(), std::multiplies{});
  kiss_fftr(plan_, windowed_.data(), bins_.data());
  std::ranges::transform(bins_, magnitudes_.begin(),
                         [](kiss_fft_cpx bin) { return std::sqrt(bin.r * bin.r + bin.i * bin.i); });
  return magnitudes_;
}

}  // namespace emberscope
