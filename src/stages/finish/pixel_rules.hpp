#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "emberscope/stages/compose.hpp"

// The arithmetic of the finish, for one value. No step needs more than 16 bits, so that a loop over
// a row vectorises well.

namespace emberscope::rules {

using Byte = std::uint8_t;
using Short = std::int16_t;

/// The shade of a level surface.
constexpr Byte kUnshaded = 128;

constexpr Short narrow(int value) { return static_cast<Short>(value); }
constexpr Byte high_byte(int value) {
  return static_cast<Byte>(static_cast<std::uint16_t>(value) >> 8U);
}
/// In 65,536ths.
constexpr Short product(Short a, Short b) { return narrow(a * b >> 16); }
constexpr Short within(Short value, Short least, Short most) {
  return value < least ? least : value > most ? most : value;
}

/// `share` is in 32,768ths.
constexpr Short between(Short from, Short to, Short share) {
  return narrow(from + product(narrow(2 * (to - from)), share));
}

constexpr Short value_at(const SmoothMap::Row& row, int x) {
  return between(row.above[x], row.below[x], row.share);
}

constexpr Byte average(Byte a, Byte b) { return static_cast<Byte>((a + b + 1) >> 1); }

/// These shares are in 255ths, and exact at both ends.
constexpr Byte scaled(Byte value, Byte share) { return high_byte(value * share + 255); }
constexpr Byte mixed(Byte from, Byte to, Byte share) {
  return high_byte(from * static_cast<Byte>(255 - share) + to * share + 255);
}
/// As two projectors add up on one screen.
constexpr Byte screened(Byte a, Byte b) {
  return static_cast<Byte>(a + scaled(static_cast<Byte>(255 - a), b));
}

constexpr Byte shaded(Byte value, Byte shade) {
  const auto bright = narrow(static_cast<std::uint16_t>(value * shade) >> 7U);
  return static_cast<Byte>(bright > 255 ? Short{255} : bright);
}

/// How much of what lies behind a pixel shows.
constexpr Byte clearness(Byte heat) {
  return static_cast<Byte>(255 - 3 * (heat < 85 ? heat : Byte{85}));
}

/// A smooth map's value as a byte. Rounding by a pattern keeps a slow gradient from showing bands.
constexpr Byte dithered(Short value, Short noise) {
  return static_cast<Byte>(narrow(value + noise) >> 6);
}
/// From 0 to 63, and evenly spread among any few neighbours.
constexpr Short dither_noise(int x, int y) {
  return narrow((narrow(x) * 48 + narrow(x >> 2) * 4 + y * 37) & 63);
}

/// Light adds less to what is bright already, so a glow leaves hot parts their contrast.
constexpr Byte glow_over(Byte glow, Byte heat) {
  return scaled(glow, static_cast<Byte>(48 + scaled(clearness(heat), 207)));
}

struct Surface {
  Byte shade;
  Byte shine;
};

/// `right` and `down` are how much the height gains in those directions.
constexpr Surface surface(Short right, Short down, Short lamp_x, Short lamp_y, Byte heat) {
  const auto rise = [](Short difference) { return narrow(within(difference, -2000, 2000) * 16); };
  // From -1 to 1 in 16,384ths, levelling off as a real surface's normal does.
  const auto tilt = [](int slope) {
    const Short steep = narrow(within(narrow(slope), -1023, 1023) * 16);
    return narrow(product(steep, narrow(32'767 - (steep < 0 ? narrow(-steep) : steep))) * 4);
  };
  const Short facing = tilt(product(rise(right), lamp_x) + product(rise(down), lamp_y));
  const Short aside = tilt(product(rise(down), lamp_x) - product(rise(right), lamp_y));

  // The squares are in 4,096ths.
  const Short aside_square = product(aside, aside);
  const Short off_highlight = narrow(facing - 10'400);
  const Short miss = narrow(product(off_highlight, off_highlight) + (aside_square >> 1));
  const Short near = narrow(within(narrow(1365 - miss), 0, 1365) * 24);
  const Short square = narrow(product(near, near) * 2);
  const auto highlight = static_cast<Byte>(product(square, square) >> 6);
  return {static_cast<Byte>(kUnshaded + product(narrow(facing + 128), 256) -
                            (narrow(product(facing, facing) + aside_square) >> 7)),
          scaled(highlight, static_cast<Byte>(255 - clearness(heat)))};
}

/// How far a pixel has changed from the scene that leaves to the next.
constexpr Byte arrival(Short order, Byte heat, Short front, Short lead, Short sharpness) {
  const Short past = narrow(narrow(front - order) + narrow(heat * lead));
  return static_cast<Byte>(within(product(past, sharpness), 0, 255));
}

/// Hottest halfway through the change.
constexpr Byte seam_heat(Byte arrived, Byte hottest) {
  const auto height = static_cast<std::uint16_t>(arrived * static_cast<Byte>(255 - arrived));
  return scaled(static_cast<Byte>(height >> 6U), hottest);
}

/// `over` is multiplied by its `alpha` already.
constexpr Byte covered(Byte under, Byte over, Byte alpha, Byte opacity) {
  return static_cast<Byte>(scaled(over, opacity) +
                           scaled(under, static_cast<Byte>(255 - scaled(alpha, opacity))));
}

constexpr Byte dimmed(Byte value, std::uint16_t gain) { return high_byte(value * gain); }
constexpr Byte floored(Byte value, Byte red, std::uint16_t floor) {
  const Byte least = dimmed(red, floor);
  return value > least ? value : least;
}

/// In the order of the bytes on screen.
constexpr std::array kChannels{&Colour::blue, &Colour::green, &Colour::red};

}  // namespace emberscope::rules
