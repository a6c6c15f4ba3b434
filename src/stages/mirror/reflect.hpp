#pragma once

#include <cstdint>

#include "emberscope/stages/field.hpp"

namespace emberscope {

/// std::reverse_copy, a vector at a time.
void copy_reversed(const std::uint8_t* from, int count, std::uint8_t* to);

/// Makes the right half of a row the mirror image of its left half.
inline void reflect_row(std::uint8_t* row, int width) {
  copy_reversed(row, width / 2, row + (width + 1) / 2);
}

/// Shows one wedge of the field `2 * order` times around the centre. `order` is even.
void kaleidoscope(const Field& from, Field& to, int order, float turn);
/// As Mirror::detail. `turn` is how far the wedge is from its usual place.
float detail_in_wedge(const Field& field, int order, float turn);

}  // namespace emberscope
