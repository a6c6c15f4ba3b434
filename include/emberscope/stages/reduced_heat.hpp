#pragma once

#include <cstdint>

#include "emberscope/stages/plane.hpp"

namespace emberscope {

/// The side, in half-size pixels, of the cells on which glow and other slow things are worked out.
/// About 68 of them span the shorter side at any size, so that those things look the same.
int coarse_cell(Size picture);

/// The heat in one coarse cell, as if `cover` of it had `heat` and the rest were cold.
struct CellHeat {
  float cover = 0;
  std::uint8_t heat = 0;
};

/// Smaller copies of a field, which the finish works from.
class ReducedHeat {
 public:
  explicit ReducedHeat(Size field);

  void halve(const Field& field);
  /// In place of that, for tones that are made at half size.
  void take_half(const Plane<std::uint8_t>& half);
  /// Each follows one of those.
  void find_heights();
  void find_cells();

  const Plane<std::uint8_t>& half() const { return half_; }
  /// The half-size heat, blurred, in 64ths.
  const Plane<std::int16_t>& heights() const { return heights_; }
  const Plane<CellHeat>& cells() const { return cells_; }
  /// Half-size pixels between the points that a blur or a slope reads.
  int step() const { return step_; }
  /// Half-size pixels along the side of a cell.
  int cell() const { return cell_; }

 private:
  int step_;
  int cell_;
  Plane<std::uint8_t> half_;
  Plane<std::int16_t> heights_;
  Plane<CellHeat> cells_;
};

}  // namespace emberscope
