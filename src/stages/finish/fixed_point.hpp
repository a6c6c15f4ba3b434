#pragma once

#include <array>
#include <cstdint>

#include "emberscope/stages/colour.hpp"
#include "emberscope/stages/smooth_map.hpp"

// What the definition of the picture and its vector form share. No step needs more than 16 bits.

namespace emberscope::fixed {

/// In 65,536ths, as a vector multiplies.
constexpr int product(int a, int b) { return a * b >> 16; }

/// These two keep to 16 bits at each step, so that a plain loop of them fills whole vectors.
inline std::int16_t value_in(const SmoothMap::Row& row, int x) {
  const auto change = static_cast<std::int16_t>(2 * (row.below[x] - row.above[x]));
  return static_cast<std::int16_t>(row.above[x] + product(change, row.share));
}

/// `share` is in 255ths.
constexpr std::uint8_t share_of(std::uint8_t value, std::uint8_t share) {
  return static_cast<std::uint8_t>(static_cast<std::uint16_t>(value * share + 255) >> 8U);
}

/// In the order of the bytes on screen.
inline constexpr std::array kChannels{&Colour::blue, &Colour::green, &Colour::red};

/// From this heat up, nothing behind a pixel shows.
constexpr int kOpaqueHeat = 85;
/// A glow adds little to what is hot already, which leaves that its contrast. In 32,768ths.
constexpr int kGlowOnHot = 3584;
constexpr int kGlowPerClearness = 114;

/// Between two palettes, what is cooler than this leans to the second, so that their border follows
/// the picture's shapes.
constexpr int kLeaningHeat = 110;

/// Shading changes a heat by its shade less this.
constexpr int kUnshaded = 160;
/// A tilt runs from -1 to 1 in 16,384ths. The highlight lies at this one, and is this narrow.
constexpr int kHighlightTilt = 10'400;
constexpr int kHighlightSquare = 1365;

/// From 0 to 31, and evenly spread among any few neighbours. Rounding by it keeps a slow gradient
/// from showing bands.
constexpr int dither_noise(int x, int y) { return (x * 12 + x / 8 % 4 + y * 19) % 32; }

}  // namespace emberscope::fixed
