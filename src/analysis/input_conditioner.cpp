#include "analysis/input_conditioner.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "emberscope/analysis/analyzer.hpp"
#include "emberscope/base/math.hpp"

namespace emberscope {
namespace {

constexpr std::size_t kSamplesPerMs = kSampleRate / 1000;

float repaired(float sample) {
  // Nothing real is this faint, and fainter numbers become slow denormals when squared.
  if (!std::isfinite(sample) || std::abs(sample) < 1e-9F) return 0;
  return std::clamp(sample, -2.0F, 2.0F);
}

float faded_to_zero(float value) { return std::abs(value) < 1e-9F ? 0 : value; }

}  // namespace

InputConditioner::InputConditioner()
    : delay_line_(std::bit_ceil(kLongestDelayMs * kSamplesPerMs + 1)) {
  for (auto* channel : {&left_, &right_, &mono_}) channel->reserve(kSampleRate / 2);
}

void InputConditioner::feed(std::span<const StereoSample> samples, int delay_ms) {
  constexpr float kOffsetRate = kTau * 8 / kSampleRate;  // A high-pass filter at 8 Hz.
  const std::size_t delay = std::clamp(delay_ms, 0, kLongestDelayMs) * kSamplesPerMs;
  const std::size_t wrap = delay_line_.size() - 1;
  const float polarity = correlation_ < -0.8F ? -1.0F : 1.0F;
  for (auto* channel : {&left_, &right_, &mono_}) channel->resize(samples.size());

  float product = 0;
  float power = 0;
  for (std::size_t i = 0; i < samples.size(); ++i, ++written_) {
    delay_line_[written_ & wrap] = {repaired(samples[i].left), repaired(samples[i].right)};
    const StereoSample late = delay_line_[(written_ - delay) & wrap];
    const float left = late.left - offset_.left;
    const float right = late.right - offset_.right;
    offset_ = {offset_.left + left * kOffsetRate, offset_.right + right * kOffsetRate};
    product += 2 * left * right;
    power += left * left + right * right;
    left_[i] = left;
    right_[i] = right * polarity;
    mono_[i] = (left + right_[i]) / 2;
  }
  offset_ = {faded_to_zero(offset_.left), faded_to_zero(offset_.right)};
  if (power > 0) correlation_ = mix(correlation_, product / power, 0.05F);
}

}  // namespace emberscope
