#include "emberscope/stages/light_grid.hpp"

#include "emberscope/base/random.hpp"

namespace emberscope {

float brightness(const Picture& picture) {
  const std::size_t step = picture.pixels.size() / 2000 | 1U;
  float sum = 0;
  int count = 0;
  for (std::size_t i = 0; i < picture.pixels.size(); i += step, ++count)
    sum += luma(picture.pixels[i]);
  return sum / real(count);
}

// Each sample lies at a random place in its own stretch, so that no pattern hides between them.
PictureSample::PictureSample(Size picture)
    : rows_(std::size_t{kLightCells.height} * kRowsInCell),
      strips_({picture.width, kLightCells.height * kRowsInCell}) {
  Random random{0, Stream::kSampling};
  const auto jittered = [&](int stretch, int stretches, int pixels) {
    return (stretch * pixels + random.below(pixels)) / stretches;
  };
  for (int i = 0; i < std::ssize(rows_); ++i) {
    rows_[i] = jittered(i, strips_.size.height, picture.height);
  }
  for (int cell = 0; cell < kLightCells.area(); ++cell) {
    for (int i = 0; i < kRowsInCell * kPixelsInRow; ++i) {
      const int strip = cell / kLightCells.width * kRowsInCell + i / kPixelsInRow;
      const int stretch = cell % kLightCells.width * kPixelsInRow + i % kPixelsInRow;
      places_.push_back(strip * picture.width +
                        jittered(stretch, kLightCells.width * kPixelsInRow, picture.width));
    }
  }
}

void PictureSample::take(const Composition& composition) {
  compose_rows(composition, rows_, strips_.view());
}

LightGrid PictureSample::measure(Dimming dimming) const {
  constexpr int kSamples = kRowsInCell * kPixelsInRow;
  std::array<float, 256> lights{};
  std::array<std::uint8_t, 256> floors{};
  for (int level = 0; level < 256; ++level) {
    lights[level] = to_linear(dimmed(rgb(level, 0, 0), dimming).red) / kSamples;
    floors[level] = dimmed(rgb(level, 0, 0), {.floor = dimming.floor}).green;
  }
  LightGrid grid;
  auto place = places_.begin();
  for (Light& cell : grid) {
    for (int i = 0; i < kSamples; ++i) {
      const Colour colour = strips_.pixels[*place++];
      cell.red += lights[colour.red];
      cell.green += lights[std::max(colour.green, floors[colour.red])];
      cell.blue += lights[std::max(colour.blue, floors[colour.red])];
    }
  }
  return grid;
}

}  // namespace emberscope
