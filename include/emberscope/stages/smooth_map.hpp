#pragma once

#include <cstdint>
#include <vector>

#include "emberscope/stages/plane.hpp"

namespace emberscope {

/// The cells that cover some pixels.
constexpr Size cells_over(Size pixels, int cell) {
  return {(pixels.width + cell - 1) / cell, (pixels.height + cell - 1) / cell};
}

/// A share that changes slowly across a picture. It is given for square cells, and read for pixels.
class SmoothMap {
 public:
  static constexpr int kFull = 255 << 6;

  /// A row of pixels: `share` 32,768ths of the way from `above` to `below`.
  struct Row {
    const std::int16_t* above;
    const std::int16_t* below;
    std::int16_t share;
  };

  SmoothMap(Size pixels, int cell);

  int cell() const { return cell_; }
  Size cells() const { return nodes_.size(); }
  /// Of a cell, 0 to 1.
  float share(int column, int row) const { return real(nodes_.row(row)[column]) / kFull; }
  Row row(int y) const {
    const int before = (cell_ + 1) / 2;  // Pixels from the node outside the picture to its edge.
    const std::int16_t* above = stretched_.row((y + before) / cell_) + before;
    return {above, above + stretched_.stride(), ramp_[(y + before) % cell_]};
  }

  /// Gives each cell `share_at(column, row)`, held between 0 and 1.
  template <typename ShareAt>
  void fill(ShareAt share_at) {
    nodes_.fill([&](int column, int row) {
      return static_cast<std::int16_t>(kFull * saturate(share_at(column, row)));
    });
    stretch();
  }

  /// `set_cells` is given the plane of cells, and sets each from 0 to under 2^14.
  template <typename SetCells>
  void write(SetCells set_cells) {
    set_cells(nodes_);
    nodes_.extend_edges();
    stretch();
  }

 private:
  void stretch();

  int cell_;
  Plane<std::int16_t> nodes_;
  std::vector<std::int16_t> ramp_;  ///< The share of the next node, at each pixel after a node.
  Plane<std::int16_t> stretched_;   ///< A row for each row of cells, as wide as the pixels.
};

}  // namespace emberscope
