#pragma once

#include <array>
#include <span>
#include <vector>

#include "emberscope/stages/colour.hpp"

namespace emberscope {

/// Makes a picture smaller by a whole factor as its rows arrive, so that it is never held at its
/// full size. What it gives is multiplied by its alpha.
class Shrinker {
 public:
  /// It leaves at least half of `longest_side`.
  Shrinker(Size full, int longest_side);

  /// Rows come in any order. One may come again, if each of its pixels is clear in all but one.
  void add_row(int y, std::span<const Colour> row);
  Picture picture() const;

 private:
  Size full_;
  int factor_;
  Size size_;
  std::vector<std::array<std::uint16_t, 4>> sums_;
};

}  // namespace emberscope
