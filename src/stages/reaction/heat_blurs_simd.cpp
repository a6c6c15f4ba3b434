// The scalar target is the definition.

#include "emberscope/stages/heat_blurs.hpp"

#include <algorithm>
#include <array>

#include "emberscope/stages/smooth_map.hpp"
#include "stages/bands.hpp"
#include "stages/fetch_early.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "stages/reaction/heat_blurs_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "stages/shorts-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace emberscope::HWY_NAMESPACE {

using SumRow = std::array<std::uint16_t, kLargestField.width + 2 * Field::kWidestVector>;

/// kCell is `cell` where that is known to the compiler, else 0.
template <int kCell>
void sum_cells(const SumRow& sums, int cell, int count, std::uint16_t* HWY_RESTRICT out) {
  const int side = kCell > 0 ? kCell : cell;
  const float scale = 256 / real(side * side);
  for (int x = 0; x < count; ++x) {
    std::uint16_t sum = 0;
    for (int i = 0; i < side; ++i) sum = static_cast<std::uint16_t>(sum + sums[x * side + i]);
    out[x] = static_cast<std::uint16_t>(real(sum) * scale);
  }
}

void shrink_field(const Field& field, int cell, HeatBlurs::Blur& to, Rows rows) {
  const int width = field.width();
  SumRow sums;
  for (int y = rows.first; y < rows.end; ++y) {
    const std::ptrdiff_t ahead = cell * field.stride();
    std::fill_n(sums.begin(), width + kShortRun, 0);
    for (int row = y * cell; row < (y + 1) * cell; ++row) {
      const Byte* heats = field.row(std::min(row, field.height() - 1));
      for (int x = 0; x < width; x += kShortRun) {
        fetch_early(heats + ahead + x, 1);
        hn::StoreU(hn::LoadU(Unsigned{}, &sums[x]) + as_unsigned(widened(heats + x)), Unsigned{},
                   &sums[x]);
      }
    }
    std::fill_n(sums.begin() + width, cell, sums[width - 1]);
    (cell == 4   ? sum_cells<4>
     : cell == 8 ? sum_cells<8>
                 : sum_cells<0>)(sums, cell, to.width(), to.row(y));
  }
}

/// Weights of 1, 4, 6, 4 and 1, by averages of two, which cannot overflow.
HWY_INLINE U five_taps(const std::uint16_t* at, std::ptrdiff_t step) {
  const auto tap = [=](int steps) HWY_ATTR { return hn::LoadU(Unsigned{}, at + steps * step); };
  const U outer = hn::AverageRound(hn::AverageRound(tap(-2), tap(2)), tap(0));
  return hn::AverageRound(hn::AverageRound(outer, tap(0)), hn::AverageRound(tap(-1), tap(1)));
}

void blur_with_gaps(const HeatBlurs::Blur& from, int gap, HeatBlurs::Blur& to) {
  const int width = from.width();
  const int reach = 2 * gap;
  const std::ptrdiff_t down = gap * from.stride();
  SumRow columns;
  for (int y = 0; y < from.height(); ++y) {
    const std::uint16_t* HWY_RESTRICT in = from.row(y) - reach;
    std::uint16_t* HWY_RESTRICT out = to.row(y);
    for (int x = 0; x < width + 2 * reach; x += kShortRun)
      hn::StoreU(five_taps(in + x, down), Unsigned{}, &columns[x]);
    // What this writes past a row's end lies in the margin or in the next row, which come later.
    for (int x = 0; x < width; x += kShortRun)
      hn::StoreU(five_taps(&columns[reach + x], gap), Unsigned{}, out + x);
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
  in_bands(field.size(), [&](Rows band) {
    HWY_DYNAMIC_DISPATCH(shrink_field)(field, cell_, sharp_, cells_in(band, cell_));
  });
  sharp_.extend_edges();
  for (int i = 0; i < count; ++i) {
    HWY_DYNAMIC_DISPATCH(blur_with_gaps)(i == 0 ? sharp_ : blurs_[i - 1], 1 << i, blurs_[i]);
    blurs_[i].extend_edges();
  }
}

}  // namespace emberscope
#endif
