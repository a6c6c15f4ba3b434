#pragma once

#include <array>
#include <cstdint>

#include "emberscope/stages/colour.hpp"
#include "emberscope/stages/smooth_map.hpp"

// What the definition of the picture and its vector form share. No step needs more than 16 bits.

namespace emberscope::fixed {

/// In 65,536ths, as a vector multiplies.
constexpr int product(int a, int b) { return a * b >> 16; }

/// In 32,768ths, and rounded.
constexpr int rounded_product(int a, int b) { return (a * b + 0x4000) >> 15; }

/// `share` is in 255ths, and exact at both ends.
constexpr int scaled(int value, int share) { return rounded_product(value, share * 257 / 2); }

inline int value_in(const SmoothMap::Row& row, int x) {
  return row.above[x] + rounded_product(row.below[x] - row.above[x], row.share);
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
