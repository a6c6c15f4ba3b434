#pragma once

#include <array>

#include "emberscope/stages/colour.hpp"

namespace emberscope {

/// A palette as straight lines between every eighth colour. AVX2 looks that up in a third of the
/// time that 256 free colours take.
struct ColourLines {
  static constexpr int kHeatsApart = 8;

  /// They meet the palette at its start, and at every joint but the last.
  explicit ColourLines(const Colours& palette);

  Colours colours() const;

  /// The last line runs on past its joint, to the hottest heat.
  std::array<Colour, 256 / kHeatsApart> joints;
};

/// For a picture of this size: the palette's lines, if the picture is large and the eye could not
/// tell them from the palette. Else the palette, and no jump lies between the two.
Colours quickened(const Colours& palette, Size picture);

}  // namespace emberscope
