#pragma once

#include <cstdint>
#include <vector>

#include "emberscope/stages/field.hpp"

namespace emberscope {

/// Shows a field larger, shifted or flipped, but not turned, among its reflections. Rows and
/// columns are then found apart, in a quarter of a SourceMap's time.
class Zoom {
 public:
  /// The most pixels of the field between two of the picture. More would shimmer.
  static constexpr float kWidestStep = 1.35F;
  static constexpr int kBlock = 8;

  /// Two neighbours of the field, and the share of the second in 64ths.
  struct Between {
    int first;
    int second;
    int share;
  };

  /// The columns again, for vectors. A block of them reads within 16 bytes from its start.
  struct Blocks {
    std::vector<int> starts;
    std::vector<std::int16_t> places;   ///< Of the two from there, in a byte each.
    std::vector<std::int16_t> weights;  ///< The same.
  };

  explicit Zoom(Size size);

  /// The picture's top left pixel shows `first`, and each further one lies `step` on. In pixels.
  void aim(Vec2 first, Vec2 step);
  void show(const Field& from, Field& to) const;

  const std::vector<Between>& columns() const { return columns_; }
  const std::vector<Between>& rows() const { return rows_; }
  const Blocks& blocks() const { return blocks_; }

 private:
  Size size_;
  std::vector<Between> columns_;  ///< To a whole number of vectors.
  std::vector<Between> rows_;
  Blocks blocks_;
};

}  // namespace emberscope
