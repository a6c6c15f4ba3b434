#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "emberscope/base/math.hpp"

namespace emberscope {

struct Size {
  int width = 0;
  int height = 0;

  constexpr int area() const { return width * height; }
  /// Pixels from the centre to the nearer edge: the 1 of size-free coordinates.
  float unit() const { return real(std::min(width, height)) / 2; }
  /// The top right corner, in size-free coordinates. Their origin is the centre, and y points up.
  Vec2 corner() const { return Vec2{real(width), real(height)} * (0.5F / unit()); }

  /// The same corner as seen by a picture that is turned by `facing` turns.
  Vec2 corner(float facing) const {
    return mix(corner(), {corner().y, corner().x}, sine(facing) * sine(facing));
  }
  /// The middle of a pixel, in size-free coordinates.
  Vec2 point_at(int x, int y) const {
    return Vec2{real(2 * x + 1 - width), real(height - 1 - 2 * y)} * (0.5F / unit());
  }
  /// The middle of the top right pixel.
  Vec2 last_centre() const { return point_at(width - 1, 0); }
  Size halved() const { return {(width + 1) / 2, (height + 1) / 2}; }
  /// At least one pixel each way.
  Size scaled(float scale) const {
    return {std::max(round_to_int(scale * real(width)), 1),
            std::max(round_to_int(scale * real(height)), 1)};
  }

  bool operator==(const Size&) const = default;
};

/// In pixels, from the top left corner of a field or a picture. It may reach outside.
struct Rect {
  int left = 0;
  int top = 0;
  Size size;

  constexpr int right() const { return left + size.width; }
  constexpr int bottom() const { return top + size.height; }
  constexpr bool contains(int x, int y) const {
    return x >= left && x < right() && y >= top && y < bottom();
  }

  bool operator==(const Rect&) const = default;
};

constexpr Size kSmallestField{16, 16};
constexpr Size kLargestField{7680, 4320};

constexpr Size nearest_field_size(Size size) {
  return {std::clamp(size.width, kSmallestField.width, kLargestField.width),
          std::clamp(size.height, kSmallestField.height, kLargestField.height)};
}

/// One byte of heat a pixel, inside a border of zeros that spares the kernels any bounds check.
class Field {
 public:
  /// The most bytes that a kernel handles at once. It may write this far past a row's end, and
  /// then calls `clear_overrun`.
  static constexpr int kWidestVector = 64;

  explicit Field(Size size);
  Field(const Field& other);
  Field(Field&&) noexcept = default;
  Field& operator=(const Field& other);
  Field& operator=(Field&&) noexcept = default;
  ~Field() = default;

  Size size() const { return size_; }
  int width() const { return size_.width; }
  int height() const { return size_.height; }
  std::ptrdiff_t stride() const { return stride_; }

  std::uint8_t* row(int y) { return bytes_.data() + origin_ + y * stride_; }
  const std::uint8_t* row(int y) const { return bytes_.data() + origin_ + y * stride_; }
  /// 0 outside the field.
  std::uint8_t at(int x, int y) const;

  void clear_overrun(int y) {
    // In two halves, since GCC would clear 64 bytes with an instruction that is slow to start.
    std::uint8_t* past = row(y) + width();
    for (const int first : {0, kWidestVector / 2}) std::fill_n(past + first, kWidestVector / 2, 0);
  }
  /// The same for some rows, and all of those that lie below the field.
  void clear_outside(int first, int end);
  void fill(std::uint8_t heat);
  /// Copies a field of the same size.
  void copy(const Field& other);

  bool operator==(const Field& other) const;

 private:
  Size size_;
  std::ptrdiff_t stride_ = 0;
  std::ptrdiff_t origin_ = 0;
  std::vector<std::uint8_t> bytes_;
};

Field rescaled(const Field& field, Size size);
/// Averages row `y` and the next, two by two, into one row of half the width.
void halve_rows(const Field& field, int y, std::uint8_t* half);

/// Of a sample of the rows, from 0 to 1.
float mean_heat(const Field& field);

constexpr Size kHeatSamples{48, 27};
/// Spread evenly over the field.
std::array<std::uint8_t, kHeatSamples.area()> sample_heats(const Field& field);

/// Multiplies each heat by `share`, which is from 0 to 1.
void fade(Field& field, float share);
/// Moves each heat of `field` the given share of the way to that of `other`.
void blend(Field& field, const Field& other, float share);

/// Raises each heat of `field` to at least the given share of that of `other`.
void lighten(Field& field, const Field& other, float share);

}  // namespace emberscope
