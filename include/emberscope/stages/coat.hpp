#pragma once

#include "emberscope/stages/field.hpp"

namespace emberscope {

/// How a scene covers its ground. A pixel is the colour of its tone times `lit`, and the ground's
/// colour times `clear`. Both of those are in 255ths.
struct Coat {
  explicit Coat(Size size) : tone(size), lit(size), clear(size) {}

  Field tone;  ///< A place in the palette.
  Field lit;
  Field clear;
};

/// Lays a share of some heat over a coat, the more opaquely the hotter it is.
void cover_with(Coat& coat, const Field& heat, float share);

}  // namespace emberscope
