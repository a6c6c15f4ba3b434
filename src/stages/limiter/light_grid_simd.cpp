#include "emberscope/stages/light_grid.hpp"

#include <algorithm>

#include "emberscope/base/random.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "stages/limiter/light_grid_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "stages/shorts-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace emberscope::HWY_NAMESPACE {

constexpr int kRows = PictureSample::kRowsInCell;
constexpr int kLightBits = 13;  // So that the sum of a cell's rows fits 16.
using ChannelSums = std::array<std::uint16_t, sizeof(Colour) * kLargestField.width>;

/// A cubic that is within 0.002 of sRGB's curve.
HWY_INLINE U linear_light(const Byte* channels) {
  const U level = as_unsigned(widened(channels) * splat(257));
  const auto times_level = [level](U value) HWY_ATTR { return hn::MulHigh(value, level); };
  const auto all = [](int value) HWY_ATTR { return as_unsigned(splat(value)); };
  return times_level(all(103) + times_level(all(5588) + times_level(all(2501))));
}

/// Down the rows of a cell. The last vector ends with the row, and so repeats some of the one
/// before.
void add_light(const Colour* pixels, int width, ChannelSums& sums) {
  const int channels = 4 * width;
  for (int next = 0; next < channels; next += kShortRun) {
    const int first = std::min(next, channels - kShortRun);
    const Byte* at = reinterpret_cast<const Byte*>(pixels) + first;
    U sum = hn::Zero(Unsigned{});
#pragma GCC unroll 8
    for (int row = 0; row < kRows; ++row, at += channels) sum += linear_light(at);
    hn::StoreU(sum, Unsigned{}, &sums[first]);
  }
}

LightGrid measure_strips(const Picture& strips) {
  const int width = strips.size.width;
  LightGrid grid;
  ChannelSums sums;
  for (int row = 0; row < kLightCells.height; ++row) {
    add_light(strips.row(row * kRows), width, sums);
    for (int column = 0; column < kLightCells.width; ++column) {
      const int left = column * width / kLightCells.width;
      const int right = std::max((column + 1) * width / kLightCells.width, left + 1);
      std::array<int, 4> total{};
      for (std::ptrdiff_t x = left; x < right; ++x) {
        for (int channel = 0; channel < 4; ++channel) total[channel] += sums[4 * x + channel];
      }
      grid[row * kLightCells.width + column] =
          Light{real(total[2]), real(total[1]), real(total[0])} *
          (1 / real((right - left) * kRows << kLightBits));
    }
  }
  return grid;
}

}  // namespace emberscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace emberscope {

HWY_EXPORT(measure_strips);

float brightness(const Picture& picture) {
  const std::size_t step = picture.pixels.size() / 2000 | 1U;
  float sum = 0;
  int count = 0;
  for (std::size_t i = 0; i < picture.pixels.size(); i += step, ++count)
    sum += luma(picture.pixels[i]);
  return sum / real(count);
}

// Each row lies at a random place in its own stretch, so that no pattern hides between them.
PictureSample::PictureSample(Size picture)
    : rows_(std::size_t{kLightCells.height} * kRowsInCell),
      strips_({picture.width, kLightCells.height * kRowsInCell}),
      mixed_(strips_) {
  Random random{0, Stream::kSampling};
  for (int i = 0; i < std::ssize(rows_); ++i)
    rows_[i] = (i * picture.height + random.below(picture.height)) / strips_.size.height;
}

void PictureSample::take(const Composition& composition) {
  compose_rows(composition, rows_, strips_.view());
}

LightGrid PictureSample::measure() const { return HWY_DYNAMIC_DISPATCH(measure_strips)(strips_); }

LightGrid PictureSample::measure(const Picture& last, int share) {
  for (int i = 0; i < std::ssize(rows_); ++i)
    std::copy_n(last.row(rows_[i]), last.size.width, mixed_.row(i));
  move_towards(mixed_, strips_, share);
  return HWY_DYNAMIC_DISPATCH(measure_strips)(mixed_);
}

}  // namespace emberscope
#endif
