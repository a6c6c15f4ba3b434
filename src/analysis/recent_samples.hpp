#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>

namespace emberscope {

/// The newest samples of one channel, oldest first.
using RecentSamples = std::array<float, 3072>;

template <std::size_t kCount>
void append(std::array<float, kCount>& history, std::span<const float> samples) {
  const auto newest = samples.last(std::min(samples.size(), history.size()));
  auto* const kept = std::shift_left(history.begin(), history.end(), std::ssize(newest));
  std::ranges::copy(newest, kept);
}

}  // namespace emberscope
