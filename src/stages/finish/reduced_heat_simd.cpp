// The scalar target is the definition.

#include "emberscope/stages/reduced_heat.hpp"

#include <array>

#include "emberscope/stages/smooth_map.hpp"
#include "stages/bands.hpp"
#include "stages/fetch_early.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "stages/finish/reduced_heat_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "stages/shorts-inl.hpp"
#include "stages/warp/between_bytes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace emberscope::HWY_NAMESPACE {

using WideRow = std::array<std::uint16_t, kLargestField.width / 2 + 2 * Field::kWidestVector>;

void halve_row(const Byte* upper, const Byte* lower, std::ptrdiff_t ahead, int width, Byte* out) {
  const auto means = [=](std::ptrdiff_t x) HWY_ATTR {
    const auto pairs = [x](const Byte* row) HWY_ATTR {
      const S both = hn::LoadU(Shorts{}, reinterpret_cast<const std::int16_t*>(row) + x);
      return between_bytes(both, splat(0x2020));
    };
    return hn::MulFixedPoint15(pairs(upper) + pairs(lower), splat(0x8000 >> 7));
  };
  std::ptrdiff_t x = 0;
  for (; x + kRun <= width; x += kRun) {
    for (const Byte* row : {upper, lower}) fetch_early(row + ahead + 2 * x, 2 * kRun);
    fetch_early(out + ahead / 4 + x, 1);
    store_narrowed(means(x), means(x + kShortRun), out + x);
  }
  for (; x < width; ++x) {
    out[x] = static_cast<Byte>(
        (upper[2 * x] + upper[2 * x + 1] + lower[2 * x] + lower[2 * x + 1] + 2) / 4);
  }
}

/// Weights of 1, 4, 6, 4 and 1.
template <typename Value>
HWY_INLINE std::uint16_t binomial(const Value* at, std::ptrdiff_t step) {
  return static_cast<std::uint16_t>(at[-2 * step] + at[2 * step] + 4 * (at[-step] + at[step]) +
                                    6 * at[0]);
}

void blur_row(const std::uint8_t* HWY_RESTRICT heats, std::ptrdiff_t stride, int step, int width,
              std::int16_t* HWY_RESTRICT out) {
  WideRow columns;
  const int reach = 2 * step;
  for (int x = 0; x < width + 2 * reach; ++x)
    columns[x] = binomial(heats + x - reach, step * stride);
  for (int x = 0; x < width; ++x) {
    out[x] = static_cast<std::int16_t>(binomial(columns.data() + x + reach, step) >> 2U);
  }
}

/// kCell is `cell` where that is known to the compiler, else 0.
template <int kCell>
void summarise_cells(const WideRow& sums, const WideRow& squares, int cell, int cells,
                     CellHeat* HWY_RESTRICT out) {
  const int side = kCell > 0 ? kCell : cell;
  std::array<float, WideRow{}.size()> heats;
  std::array<float, WideRow{}.size()> covers;
  for (int column = 0; column < cells; ++column) {
    int sum = 0;
    int square = 0;
    for (int i = 0; i < side; ++i) {
      sum += sums[column * side + i];
      square += squares[column * side + i];
    }
    heats[column] = std::min(256 * real(square) / real(sum + 1) + 1, 255.0F);
    covers[column] = std::min(real(sum) / (heats[column] * real(side * side)), 1.0F);
  }
  for (int column = 0; column < cells; ++column)
    out[column] = {covers[column], static_cast<std::uint8_t>(heats[column])};
}

/// From the mean and the mean square, so that a thin hot line does not pass for a broad dim patch.
void summarise_row(const std::uint8_t* HWY_RESTRICT heats, std::ptrdiff_t stride, int cell,
                   int cells, CellHeat* HWY_RESTRICT out) {
  WideRow sums;
  WideRow squares;
  const int width = cell * cells;
  std::fill_n(sums.begin(), width, 0);
  std::fill_n(squares.begin(), width, 0);
  for (int y = 0; y < cell; ++y, heats += stride) {
    fetch_early(heats + 4 * stride, width);
    for (int x = 0; x < width; ++x) {
      sums[x] = static_cast<std::uint16_t>(sums[x] + heats[x]);
      const auto square = static_cast<std::uint16_t>(heats[x] * heats[x]);
      squares[x] = static_cast<std::uint16_t>(squares[x] + (square >> 8U));
    }
  }
  (cell == 8    ? summarise_cells<8>
   : cell == 16 ? summarise_cells<16>
                : summarise_cells<0>)(sums, squares, cell, cells, out);
}

}  // namespace emberscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace emberscope {

HWY_EXPORT(halve_row);
HWY_EXPORT(blur_row);
HWY_EXPORT(summarise_row);

void halve_rows(const Field& field, int y, std::uint8_t* half) {
  const std::uint8_t* lower = field.row(std::min(y + 1, field.height() - 1));
  HWY_DYNAMIC_DISPATCH(halve_row)
  (field.row(y), lower, 4 * field.stride(), field.size().halved().width, half);
}

int coarse_cell(Size picture) { return std::max(round_to_int(picture.unit() / 68), 1); }

ReducedHeat::ReducedHeat(Size field)
    : step_(std::max(round_to_int(field.unit() / 540), 1)),
      cell_(coarse_cell(field)),
      half_(field.halved(), std::max(2 * step_, cell_)),
      heights_(field.halved(), step_),
      cells_(cells_over(field.halved(), cell_), 0) {}

void ReducedHeat::halve(const Field& field) {
  in_bands(field.size(), [&](Rows rows) {
    for (int y = rows.first; y < rows.end; y += 2) halve_rows(field, y, half_.row(y / 2));
  });
  half_.extend_edges();
}

void ReducedHeat::take_half(const Plane<std::uint8_t>& half) {
  for (int y = 0; y < half.height(); ++y) std::copy_n(half.row(y), half.width(), half_.row(y));
  half_.extend_edges();
}

void ReducedHeat::find_heights() {
  in_bands(half_.size(), [&](Rows rows) {
    for (int y = rows.first; y < rows.end; ++y) {
      HWY_DYNAMIC_DISPATCH(blur_row)
      (half_.row(y), half_.stride(), step_, half_.width(), heights_.row(y));
    }
  });
  heights_.extend_edges();
}

void ReducedHeat::find_cells() {
  in_bands(half_.size(), [&](Rows band) {
    for (auto [y, end] = cells_in(band, cell_); y < end; ++y) {
      HWY_DYNAMIC_DISPATCH(summarise_row)
      (half_.row(y * cell_), half_.stride(), cell_, cells_.width(), cells_.row(y));
    }
  });
}

}  // namespace emberscope
#endif
