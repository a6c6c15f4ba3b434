#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "emberscope/base/math.hpp"

// Arithmetic on rows of numbers, such as a spectrum's bands or a layer's outputs.

namespace emberscope {

template <std::size_t kCount>
using Numbers = std::array<float, kCount>;

/// One step of a running mean. In silence it comes to 0, and not to slow, denormal numbers.
inline float approached(float mean, float value, float step) {
  const float next = mix(mean, value, step);
  return std::abs(next) < 1e-15F ? 0 : next;
}

template <std::size_t kCount>
void approach(Numbers<kCount>& means, const Numbers<kCount>& values, float step) {
  for (std::size_t i = 0; i < kCount; ++i) means[i] = approached(means[i], values[i], step);
}

template <std::size_t kCount>
void add_to(Numbers<kCount>& sums, const Numbers<kCount>& values, float weight = 1) {
  for (std::size_t i = 0; i < kCount; ++i) sums[i] += weight * values[i];
}

template <std::size_t kCount>
float mean_of(const Numbers<kCount>& values) {
  return std::accumulate(values.begin(), values.end(), 0.0F) / kCount;
}

template <std::size_t kCount>
float dot_product(const Numbers<kCount>& a, const Numbers<kCount>& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0F);
}

template <std::size_t kCount>
std::size_t index_of_highest(const Numbers<kCount>& values) {
  return std::ranges::max_element(values) - values.begin();
}

/// With their mean taken away.
template <std::size_t kCount>
Numbers<kCount> less_mean(Numbers<kCount> values) {
  const float mean = mean_of(values);
  for (float& value : values) value -= mean;
  return values;
}

template <std::size_t kFirst, std::size_t kLength, std::size_t kCount>
Numbers<kLength> part_of(const Numbers<kCount>& values) {
  static_assert(kFirst + kLength <= kCount);
  Numbers<kLength> part{};
  std::copy_n(values.begin() + kFirst, kLength, part.begin());
  return part;
}

template <std::size_t... kCounts>
Numbers<(kCounts + ...)> concatenated(const Numbers<kCounts>&... parts) {
  Numbers<(kCounts + ...)> all{};
  float* next = all.data();
  ((next = std::ranges::copy(parts, next).out), ...);
  return all;
}

}  // namespace emberscope
