#include "emberscope/stages/smooth_map.hpp"

#include "stages/fetch_early.hpp"
#include "stages/finish/fixed_point.hpp"

namespace emberscope {
namespace {

constexpr int kStretchRun =
    8;  // A run of fixed length is one store. The next cell covers the rest.

/// The nodes lie in the middle of their cells. This is how far past one a pixel is, in 32,768ths.
std::int16_t share_past_node(int pixels, int cell) {
  return static_cast<std::int16_t>((2 * pixels + 1 - cell % 2) * 0x4000 / cell);
}

/// kCell is `cell` where that is known to the compiler, else 0.
template <int kCell>
void stretch_row(const std::int16_t* __restrict nodes, int cells,
                 const std::int16_t* __restrict ramp, int cell, std::int16_t* __restrict out) {
  const auto between = [&](int column, int pixel) {
    const auto twice_change = static_cast<std::int16_t>(2 * (nodes[column + 1] - nodes[column]));
    return static_cast<std::int16_t>(
        nodes[column] + static_cast<std::int16_t>(fixed::product(twice_change, ramp[pixel])));
  };
  for (int column = 0; column < cells; ++column) {
    if constexpr (kCell > 0) {
      for (int i = 0; i < kCell; ++i) out[kCell * column + i] = between(column, i);
    } else {
      for (int start = 0; start < cell; start += kStretchRun) {
#pragma GCC unroll 1  // Unrolled, it would not be vectorised.
        for (int i = 0; i < kStretchRun; ++i)
          out[cell * column + start + i] = between(column, start + i);
      }
    }
  }
}

}  // namespace

SmoothMap::SmoothMap(Size pixels, int cell)
    : cell_(cell),
      nodes_(cells_over(pixels, cell), 1),
      ramp_(cell + kStretchRun),
      stretched_({(nodes_.width() + 1) * cell + kStretchRun, nodes_.height() + 2}, 0) {
  for (int i = 0; i < cell; ++i) ramp_[i] = share_past_node(i, cell);
}

void SmoothMap::stretch() {
  auto* stretch_one = cell_ == 4    ? stretch_row<4>
                      : cell_ == 8  ? stretch_row<8>
                      : cell_ == 16 ? stretch_row<16>
                                    : stretch_row<0>;
  for (int y = 0; y < stretched_.height(); ++y) {
    fetch_early(stretched_.row(y + 1), stretched_.width());
    stretch_one(nodes_.row(y - 1) - 1, nodes_.width() + 1, ramp_.data(), cell_, stretched_.row(y));
  }
}

}  // namespace emberscope
