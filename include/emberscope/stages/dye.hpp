#pragma once

#include <array>

#include "emberscope/stages/colour.hpp"
#include "emberscope/stages/field.hpp"
#include "emberscope/stages/plane.hpp"

namespace emberscope {

constexpr int kDyes = 3;

/// How much of each dye there is, at half the field's size. The heat says how strong a pixel is,
/// and these only which colour it has.
using Dyes = std::array<Field, kDyes>;

Dyes no_dyes(Size field);

/// The shares of the three at a place on their ring: 0, 1 and 2 are pure, and 3 is 0 again.
std::array<float, kDyes> dye_shares(float dye);

/// Moves every mix of dyes on round their ring, and leaves it as vivid. 1 is once round.
void turn_dyes(Dyes& dyes, float turns);

/// Moves the heat and the dyes under `picture` a share of the way to its brightness, and to its
/// blue, green and red. It has the dyes' scale, is no larger, and lies in the middle.
void pour(const Picture& picture, float share, Field& heat, Dyes& dyes);

/// How dyes are seen.
struct DyeColours {
  std::array<Colour, kDyes> colours;
  bool flat = false;  ///< The strongest dye takes the whole pixel.
};

/// The blue, green and red of each half-size pixel. Heat darkens or lightens it.
struct Tint {
  explicit Tint(Size field);

  void mix(const Dyes& dyes, const DyeColours& colours);
  /// For dyes that hold a picture's own blue, green and red.
  void copy(const Dyes& dyes);

  std::array<Plane<std::uint8_t>, 3> channels;
};

}  // namespace emberscope
