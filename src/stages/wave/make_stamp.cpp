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

/// At full heat.
Field within_margin(const Field& shape) {
  Field heat{{shape.width() + 2 * kOutlineMargin, shape.height() + 2 * kOutlineMargin}};
  const int hottest = std::max<int>(*std::max_element(shape.row(0), shape.row(shape.height())), 1);
  for (int y = 0; y < shape.height(); ++y) {
    std::transform(shape.row(y), shape.row(y) + shape.width(),
                   heat.row(y + kOutlineMargin) + kOutlineMargin,
                   [hottest](int level) { return level * 255 / hottest; });
  }
  return heat;
}

}  // namespace

Field outline_of(const Field& shape) {
  const Field heat = within_margin(shape);
  // An octagon of this size, built from four strokes, passes for a round margin.
  const std::ptrdiff_t down = heat.stride();
  const Field square = widened(widened(heat, 1, 3), down, 3);
  return widened(widened(square, down + 1, 2), down - 1, 2);
}

Stamp make_stamp(std::string name, const Field& shape, float height, float seconds) {
  return {std::move(name), within_margin(shape), outline_of(shape), height, seconds};
}

}  // namespace emberscope
