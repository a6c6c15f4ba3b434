#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "emberscope/stages/field.hpp"

namespace emberscope {

/// A rectangle of values inside a margin, which spares filters any bounds check.
template <typename Value>
class Plane {
 public:
  Plane(Size size, int margin)
      : size_(size),
        margin_(margin),
        stride_(size.width + 2 * margin),
        // A kernel may read a vector past the last row's end.
        values_(stride_ * (size.height + 2 * margin) + Field::kWidestVector) {}

  Size size() const { return size_; }
  int width() const { return size_.width; }
  int height() const { return size_.height; }
  std::ptrdiff_t stride() const { return stride_; }

  Value* row(int y) { return values_.data() + (y + margin_) * stride_ + margin_; }
  const Value* row(int y) const { return values_.data() + (y + margin_) * stride_ + margin_; }

  void clear() { std::ranges::fill(values_, Value{}); }

  /// Gives each cell `value_at(x, y)`, which must not read this plane, then extends the edges.
  template <typename ValueAt>
  void fill(ValueAt value_at) {
    for (int y = 0; y < height(); ++y) {
      Value* __restrict values = row(y);
      for (int x = 0, end = width(); x < end; ++x) values[x] = value_at(x, y);
    }
    extend_edges();
  }

  /// Fills the margin with the nearest values inside.
  void extend_edges() {
    for (int y = 0; y < height(); ++y) {
      std::fill_n(row(y) - margin_, margin_, row(y)[0]);
      std::fill_n(row(y) + width(), margin_, row(y)[width() - 1]);
    }
    for (int step = 1; step <= margin_; ++step) {
      std::copy_n(row(0) - margin_, stride_, row(-step) - margin_);
      std::copy_n(row(height() - 1) - margin_, stride_, row(height() - 1 + step) - margin_);
    }
  }

  /// Bilinear, at a point inside. Needs a margin.
  Value at(Vec2 point) const {
    const int x = static_cast<int>(point.x);
    const int y = static_cast<int>(point.y);
    const Value* upper = row(y) + x;
    const Value* lower = upper + stride_;
    const float right = point.x - real(x);
    return mix(mix(upper[0], upper[1], right), mix(lower[0], lower[1], right), point.y - real(y));
  }

 private:
  Size size_;
  int margin_;
  std::ptrdiff_t stride_;
  std::vector<Value> values_;
};

}  // namespace emberscope
