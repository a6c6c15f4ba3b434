#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "emberscope/stages/colour.hpp"

namespace emberscope {

/// The mean light in one cell of the screen.
struct CellLight {
  float luminance = 0;  ///< WCAG's relative luminance.
  float red = 0;        ///< WCAG's R - G - B, of the pixels that are saturated red.
  float luma = 0;       ///< How bright it looks, 0 to 1.
};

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
