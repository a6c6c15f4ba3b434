#pragma once

#include <array>
#include <cstdint>

namespace emberscope {

/// `share` out of 2^kBits of the way, rounded as the vector instruction rounds.
template <int kBits>
constexpr int rounded_mix(int from, int to, int share) {
  return from + (((to - from) * share + (1 << (kBits - 1))) >> kBits);
}

/// The heats are top left, top right, bottom left and bottom right. The shares are in 64ths.
constexpr std::uint8_t bilinear(std::array<std::uint8_t, 4> heats, int right, int down) {
  const int upper = heats[0] * (64 - right) + heats[1] * right;
  const int lower = heats[2] * (64 - right) + heats[3] * right;
  return static_cast<std::uint8_t>((rounded_mix<6>(upper, lower, down) + 32) >> 6);
}

}  // namespace emberscope
