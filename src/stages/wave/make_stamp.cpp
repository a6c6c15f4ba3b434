#include <algorithm>

#include "emberscope/stages/stamp.hpp"

namespace emberscope {
namespace {

/// Spreads heat by `distance` both ways along `step`, the offset of the next pixel in a direction.
Field widened(const Field& field, std::ptrdiff_t step, int distance) {
  Field wider = field;
  const int width = field.width();
  for (int y = 0; y < field.height(); ++y) {
    std::uint8_t* row = wider.row(y);
    for (const std::ptrdiff_t offset : {-step * distance, step * distance}) {
      std::transform(row, row + width, field.row(y) + offset, row,
                     [](std::uint8_t a, std::uint8_t b) { return std::max(a, b); });
    }
  }
  return wider;
}

}  // namespace

Stamp make_stamp(std::string name, const Field& shape, float height, float seconds) {
  constexpr int kMargin = 8;
  Field heat{{shape.width() + 2 * kMargin, shape.height() + 2 * kMargin}};
  const int hottest = std::max<int>(*std::max_element(shape.row(0), shape.row(shape.height())), 1);
  for (int y = 0; y < shape.height(); ++y) {
    std::transform(shape.row(y), shape.row(y) + shape.width(), heat.row(y + kMargin) + kMargin,
                   [hottest](int level) { return level * 255 / hottest; });
  }
  // An octagon of this size, built from four strokes, passes for a round margin.
  const std::ptrdiff_t down = heat.stride();
  Field cover = widened(widened(heat, 1, 3), down, 3);
  cover = widened(widened(cover, down + 1, 2), down - 1, 2);
  return {std::move(name), std::move(heat), std::move(cover), height, seconds};
}

}  // namespace emberscope
