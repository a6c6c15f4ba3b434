#pragma once

#include <array>

#include "emberscope/stages/field.hpp"

namespace emberscope {

/// A pixel is the colour of its tone times `lit`, and the ground's colour times `clear`. Both of
/// those are in 255ths. A vector may be read past the end of each.
struct CoatRow {
  const std::uint8_t* tone;  ///< A place in the palette.
  const std::uint8_t* lit;
  const std::uint8_t* clear;
};

/// Where a row can be made.
struct alignas(Field::kWidestVector) CoatRoom {
  using Row = std::array<std::uint8_t, kLargestField.width + 3 * Field::kWidestVector>;

  Row tone;
  Row lit;
  Row clear;
};

/// How a scene covers its ground. Its rows are made as they are coloured, and so stay in the cache.
class Coat {
 public:
  /// `heat` is what the coat was prepared for. Any thread may ask.
  virtual CoatRow row(const Field& heat, int y, CoatRoom& room) const = 0;

 protected:
  ~Coat() = default;
};

/// A coat that is kept whole, so that it can be drawn on.
struct CoatPlanes final : Coat {
  explicit CoatPlanes(Size size) : tone(size), lit(size), clear(size) {}

  void copy(const Coat& coat, const Field& heat);
  CoatRow row(const Field& /*heat*/, int y, CoatRoom& /*room*/) const override {
    return {tone.row(y), lit.row(y), clear.row(y)};
  }

  Field tone;
  Field lit;
  Field clear;
};

/// Lays a share of some heat over a coat, the more opaquely the hotter it is.
void cover_with(CoatPlanes& coat, const Field& heat, float share);

}  // namespace emberscope
