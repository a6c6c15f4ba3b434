#pragma once

#include <algorithm>
#include <cmath>

#include "emberscope/stages/field.hpp"

namespace emberscope {

/// The spread of the heats at `count` places, which `place_of(i)` gives in pixels.
template <typename PlaceOf>
float detail_at(const Field& field, int count, PlaceOf place_of) {
  float sum = 0;
  float squares = 0;
  for (int i = 0; i < count; ++i) {
    const Vec2 at = place_of(i);
    // Palettes have most of their colour in the low heats.
    const float heat = std::sqrt(real(field.at(round_to_int(at.x), round_to_int(at.y))) / 255);
    sum += heat;
    squares += heat * heat;
  }
  const float mean = sum / real(count);
  // Some heat is better than none, even where it is even.
  return std::sqrt(std::max(squares / real(count) - mean * mean, 0.0F)) +
         0.6F * std::min(mean, 0.45F);
}

}  // namespace emberscope
