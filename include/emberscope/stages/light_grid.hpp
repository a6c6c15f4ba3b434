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

/// Pixels of the finished picture, scattered evenly, from which its light can be measured.
class PictureSample {
 public:
  explicit PictureSample(Size picture);

  /// Composes a few rows, by the same code as the whole picture.
  void take(const Composition& composition);
  /// As it would be with this further dimming.
  LightGrid measure(Dimming dimming) const;

 private:
  static constexpr int kRowsInCell = 4;
  static constexpr int kPixelsInRow = 10;

  std::vector<int> rows_;
  Picture strips_;
  std::vector<int> places_;  ///< In `strips_`, cell by cell.
};

}  // namespace emberscope
