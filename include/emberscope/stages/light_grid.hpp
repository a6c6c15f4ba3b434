#pragma once

#include <array>
#include <vector>

#include "emberscope/stages/compose.hpp"
#include "emberscope/stages/light.hpp"

namespace emberscope {

constexpr Size kLightCells{32, 18};
/// The mean light in each cell of the screen, row by row.
using LightGrid = std::array<Light, kLightCells.area()>;

/// How bright a picture looks, 0 to 1, from a sample of its pixels.
float brightness(const Picture& picture);

/// Rows of the finished picture, from which its light can be measured. Every pixel of them counts:
/// among fewer, the fine detail of a large picture would pass for flicker.
class PictureSample {
 public:
  static constexpr int kRowsInCell = 6;

  explicit PictureSample(Size picture);

  /// Composes a few rows, by the same code as the whole picture.
  void take(const Composition& composition);
  LightGrid measure() const;
  /// As `last` would be, if it were moved `share` 256ths of the way to what was taken.
  LightGrid measure(const Picture& last, int share);

 private:
  std::vector<int> rows_;
  Picture strips_;
  Picture mixed_;
};

}  // namespace emberscope
