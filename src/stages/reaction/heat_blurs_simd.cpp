// Plain loops, which the compiler vectorises for each target. The scalar one is the definition.

#include "emberscope/stages/heat_blurs.hpp"

#include <algorithm>
#include <array>

#include "emberscope/stages/smooth_map.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "stages/reaction/heat_blurs_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace emberscope::HWY_NAMESPACE {

using SumRow = std::array<std::uint16_t, kLargestField.width + 2 * Field::kWidestVector>;

/// kCell is `cell` where that is known to the compiler, else 0.
template <int kCell>
HWY_INLINE void sum_cells(const SumRow& sums, int cell, int count,
                          std::uint16_t* HWY_RESTRICT out) {
  const int side = kCell > 0 ? kCell : cell;
  const float scale = 256 / real(side * side);
  for (int x = 0; x < count; ++x) {
    std::uint16_t sum = 0;
    for (int i = 0; i < side; ++i) sum = static_cast<std::uint16_t>(sum + sums[x * side + i]);
    out[x] = static_cast<std::uint16_t>(real(sum) * scale);
  }
}

void shrink_field(const Field& field, int cell, HeatBlurs::Blur& to) {
  const int width = field.width();
  SumRow sums;
  for (int y = 0; y < to.height(); ++y) {
    std::fill_n(sums.begin(), width, 0);
    for (int row = y * cell; row < (y + 1) * cell; ++row) {
      const std::uint8_t* HWY_RESTRICT heats = field.row(std::min(row, field.height() - 1));
      for (int x = 0; x < width; ++x) sums[x] = static_cast<std::uint16_t>(sums[x] + heats[x]);
    }
    std::fill_n(sums.begin() + width, cell, sums[width - 1]);
    cell == 4 ? sum_cells<4>(sums, cell, to.width(), to.row(y))
              : sum_cells<0>(sums, cell, to.width(), to.row(y));
  }
}

/// Weights of 1, 4, 6, 4 and 1, by averages of two, which cannot overflow.
HWY_INLINE std::uint16_t five_taps(const std::uint16_t* at, std::ptrdiff_t step) {
  const auto mean = [](std::uint16_t a, std::uint16_t b) {
    return static_cast<std::uint16_t>((a + b + 1) >> 1);
  };
  return mean(mean(mean(mean(at[-2 * step], at[2 * step]), at[0]), at[0]),
              mean(at[-step], at[step]));
}

void blur_with_gaps(const HeatBlurs::Blur& from, int gap, HeatBlurs::Blur& to) {
  const int width = from.width();
  const int reach = 2 * gap;
  const std::ptrdiff_t down = gap * from.stride();
  SumRow columns;
  for (int y = 0; y < from.height(); ++y) {
    const std::uint16_t* HWY_RESTRICT in = from.row(y) - reach;
    std::uint16_t* HWY_RESTRICT out = to.row(y);
    for (int x = 0; x < width + 2 * reach; ++x) columns[x] = five_taps(in + x, down);
    for (int x = 0; x < width; ++x) out[x] = five_taps(columns.data() + reach + x, gap);
  }
}

}  // namespace emberscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace emberscope {

HWY_EXPORT(shrink_field);
HWY_EXPORT(blur_with_gaps);

HeatBlurs::HeatBlurs(Size field)
    : cell_((std::min(field.width, field.height) + 299) / 300),
      sharp_(cells_over(field, cell_), 2) {
  for (int i = 0; i < kWidths; ++i) blurs_.emplace_back(sharp_.size(), std::min(4 << i, 32));
}

void HeatBlurs::take(const Field& field, int count) {
  HWY_DYNAMIC_DISPATCH(shrink_field)(field, cell_, sharp_);
  sharp_.extend_edges();
  for (int i = 0; i < count; ++i) {
    HWY_DYNAMIC_DISPATCH(blur_with_gaps)(i == 0 ? sharp_ : blurs_[i - 1], 1 << i, blurs_[i]);
    blurs_[i].extend_edges();
  }
}

}  // namespace emberscope
#endif
