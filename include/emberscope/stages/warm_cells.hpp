#pragma once

#include <cstdint>

#include "emberscope/stages/plane.hpp"

namespace emberscope {

/// Which square cells of a field hold any heat. What is cold can then be passed over unread.
class WarmCells {
 public:
  static constexpr int kCell = 16;

  explicit WarmCells(Size field);

  void find(const Field& field);
  /// Whether any cell that `pixels` touch is warm. Those outside the field are cold.
  bool any_in(Rect pixels) const {
    const int left = std::clamp(pixels.left / kCell, 0, cells_.width());
    const int right = std::clamp((pixels.right() + kCell - 1) / kCell, left, cells_.width());
    const int bottom = std::min((pixels.bottom() + kCell - 1) / kCell, cells_.height());
    int warm = 0;
    for (int row = std::max(pixels.top / kCell, 0); row < bottom; ++row)
      warm += cells_.row(row)[right] - cells_.row(row)[left];
    return warm > 0;
  }

 private:
  Plane<std::int16_t> cells_;  ///< How many warm ones lie to the left of each.
};

}  // namespace emberscope
