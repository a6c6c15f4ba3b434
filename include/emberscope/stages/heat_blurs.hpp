#pragma once

#include <cstdint>
#include <vector>

#include "emberscope/stages/field.hpp"
#include "emberscope/stages/plane.hpp"

namespace emberscope {

/// A field on a grid of at most 300 rows, blurred at five widths that double.
class HeatBlurs {
 public:
  static constexpr int kWidths = 5;
  static constexpr float kFull = 255 << 8;
  using Blur = Plane<std::uint16_t>;

  explicit HeatBlurs(Size field);

  /// Makes the narrowest `count`.
  void take(const Field& field, int count = kWidths);

  const Blur& blur(int index) const { return blurs_[index]; }
  Size size() const { return blurs_.front().size(); }
  /// Pixels of the field along the side of one cell.
  int cell() const { return cell_; }

 private:
  int cell_;
  Blur sharp_;
  std::vector<Blur> blurs_;
};

}  // namespace emberscope
