#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "emberscope/stages/colour.hpp"

namespace emberscope {

/// The mean light in one cell of the screen. The channels are linear.
struct alignas(16) CellLight {
  float red = 0;
  float green = 0;
  float blue = 0;
  float luma = 0;  ///< How bright it looks, 0 to 1.
};

constexpr CellLight operator+(const CellLight& a, const CellLight& b) {
  return {a.red + b.red, a.green + b.green, a.blue + b.blue, a.luma + b.luma};
}

constexpr CellLight operator*(const CellLight& light, float gain) {
  return {light.red * gain, light.green * gain, light.blue * gain, light.luma * gain};
}

constexpr float luminance(float red, float green, float blue) {
  return 0.2126F * red + 0.7152F * green + 0.0722F * blue;
}

constexpr int kSurveyCells = 12;
using Survey = std::array<std::array<CellLight, kSurveyCells>, kSurveyCells>;

/// Measures the coloured picture without making it, from a scatter of pixels in each cell.
class Surveyor {
 public:
  explicit Surveyor(const Field& field);
  Survey measure(const Field& field, const Colours& colours) const;

 private:
  static constexpr int kSamplesAcross = 10;
  static constexpr int kSamplesPerCell = kSamplesAcross * kSamplesAcross;

  std::vector<std::int32_t> offsets_;
};

}  // namespace emberscope
