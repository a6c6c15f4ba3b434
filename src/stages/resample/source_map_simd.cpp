// Plain loops over a run of tiles, which the compiler vectorises for each target.

#include <algorithm>
#include <array>
#include <cmath>

#include "emberscope/stages/resample.hpp"
#include "emberscope/stages/smooth_map.hpp"
#include "stages/bands.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "stages/resample/source_map_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace emberscope::HWY_NAMESPACE {

constexpr int kTileRun = SourceMap::kTileRun;
template <typename Value>
using TileRun = std::array<Value, kTileRun>;

/// One coordinate of some tiles' corners, from 0 at the field's first pixel to 1 at its last.
struct Spans {
  Spans(const float* above, const float* below, Beyond beyond) {
    for (int i = 0; i < kTileRun; ++i) {
      corners[0][i] = above[i];
      corners[1][i] = above[i + 1];
      corners[2][i] = below[i];
      corners[3][i] = below[i + 1];
    }
    if (beyond == Beyond::kReflections) reflect_inward();
    const auto& [a, b, c, d] = corners;
    for (int i = 0; i < kTileRun; ++i) {
      least[i] = std::min(std::min(a[i], b[i]), std::min(c[i], d[i]));
      most[i] = std::max(std::max(a[i], b[i]), std::max(c[i], d[i]));
    }
  }

  /// Reflections repeat after two spans, and the nearest repeat is meant. That also closes the seam
  /// where a tunnel's angle starts again. The tile is then reflected into the field.
  void reflect_inward() {
    TileRun<float> first;
    for (int i = 0; i < kTileRun; ++i) first[i] = 2 * off_whole(corners[0][i] / 2);
    for (TileRun<float>& spans : corners) {
      for (int i = 0; i < kTileRun; ++i) {
        const float span = first[i] + 2 * off_whole((spans[i] - first[i]) / 2);
        spans[i] = first[i] < 0 ? -span : span;
      }
    }
  }

  /// Where the top and the bottom run opposite ways, a block reads as far as both together.
  HWY_INLINE float longest_side(int i) const {
    const auto& [a, b, c, d] = corners;
    const float top = b[i] - a[i];
    const float bottom = d[i] - c[i];
    const float run = std::max(std::max(top, bottom), 0.0F) - std::min(std::min(top, bottom), 0.0F);
    return std::max(run, std::max(std::abs(c[i] - a[i]), std::abs(d[i] - b[i])));
  }

  std::array<TileRun<float>, 4> corners;
  TileRun<float> least;
  TileRun<float> most;
};

/// Of a line of `pixels`, in a pyramid's level.
HWY_INLINE int pixels_in_level(int pixels, int level) { return ((pixels - 1) >> level) + 1; }

/// Gives the patches of `tiles` that are `deeper` than their levels one of their axes.
void write_axes(const Spans& spans, int pixels, const TileRun<int>& levels, int deeper,
                SourceMap::Axis SourceMap::Patch::*axis, SourceMap::Tile* tiles) {
  constexpr int kBits = SourceMap::kFractionBits;
  std::array<TileRun<int>, 6> found;
  for (int i = 0; i < kTileRun; ++i) {
    const float scale = real((pixels_in_level(pixels, levels[i] + deeper) - 1) << kBits);
    const int start = round_to_int(spans.least[i] * scale) >> kBits;
    found[0][i] = start;
    found[1][i] = (round_to_int(spans.most[i] * scale) >> kBits) - start + 2;
#pragma GCC unroll 4
    for (std::size_t corner = 0; corner < spans.corners.size(); ++corner)
      found[2 + corner][i] = round_to_int(spans.corners[corner][i] * scale) - start * (1 << kBits);
  }
  for (int i = 0; i < kTileRun; ++i) {
    const auto at = [&](int part) { return static_cast<std::int16_t>(found[part][i]); };
    tiles[i].patches[deeper].*axis = {at(0), at(1), {at(2), at(3), at(4), at(5)}};
  }
}

/// Only the first `count` lie in the picture. Returns how many levels those read. With 0, none is
/// seen and none is written.
[[gnu::flatten]] int find_tile_run(const SourceMap& map, Size size, std::size_t above,
                                   std::size_t below, int count, SourceMap::Tile* tiles) {
  const SourceMap::Corners& corners = map.corners();
  const Spans across{&corners.across[above], &corners.across[below], map.beyond()};
  const Spans down{&corners.down[above], &corners.down[below], map.beyond()};
  const int* upper = &corners.seen[above];
  const int* lower = &corners.seen[below];
  TileRun<int> seen;
  int any_seen = 0;
  for (int i = 0; i < kTileRun; ++i) {
    const int inside = static_cast<int>(std::min(across.most[i], down.most[i]) >= 0) &
                       static_cast<int>(std::max(across.least[i], down.least[i]) <= 1);
    seen[i] =
        (upper[i] | upper[i + 1] | lower[i] | lower[i + 1]) & inside & static_cast<int>(i < count);
    any_seen |= seen[i];
  }
  if (any_seen == 0) return 0;

  // A view fades from level to level, so that no line shows between them. Copies need not.
  const float whole_share = map.beyond() == Beyond::kReflections ? 128 : 0;
  const float per_pixel = 1 / real(map.side());
  TileRun<int> levels;
  TileRun<int> deeper;
  int levels_read = 0;
  int most_deeper = 0;
  for (int i = 0; i < kTileRun; ++i) {
    const Vec2 sides{across.longest_side(i) * per_pixel, down.longest_side(i) * per_pixel};
    const auto step_in = [&](int level) {
      return std::max(sides.x * real(pixels_in_level(size.width, level)),
                      sides.y * real(pixels_in_level(size.height, level)));
    };
    int level = 0;
#pragma GCC unroll 8
    for (int tried = 0; tried < Pyramid::kLevels; ++tried)
      level += static_cast<int>(step_in(tried) > SourceMap::kWidestStep);
    seen[i] &= static_cast<int>(level < Pyramid::kLevels);  // Else too much is crowded into it.
    const float share = saturate(1 - 3 * (SourceMap::kWidestStep - step_in(level)));
    levels[i] = level;
    deeper[i] =
        static_cast<int>(whole_share * share) * static_cast<int>(level + 1 < Pyramid::kLevels);
    levels_read = std::max(levels_read, seen[i] * (level + 1 + std::min(deeper[i], 1)));
    most_deeper = std::max(most_deeper, seen[i] * deeper[i]);
  }
  for (int i = 0; i < kTileRun; ++i) {
    tiles[i].seen = seen[i] != 0;
    tiles[i].level = static_cast<std::uint8_t>(levels[i]);
    tiles[i].deeper = static_cast<std::uint8_t>(deeper[i]);
  }
  for (int patch = 0; patch <= std::min(most_deeper, 1); ++patch) {
    write_axes(across, size.width, levels, patch, &SourceMap::Patch::x, tiles);
    write_axes(down, size.height, levels, patch, &SourceMap::Patch::y, tiles);
  }
  return levels_read;
}

}  // namespace emberscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace emberscope {

HWY_EXPORT(find_tile_run);

SourceMap::SourceMap(Size picture)
    : size_(picture),
      side_(picture.unit() > 200 ? 16 : 8),
      tiles_over_(cells_over(picture, side_)),
      runs_in_row_((tiles_over_.width + kTileRun - 1) / kTileRun),
      runs_(std::size_t{1} * runs_in_row_ * tiles_over_.height),
      levels_read_(runs_.size()) {
  const std::size_t count = corner_at(0, tiles_over_.height + 1);
  corners_ = {std::vector<float>(count), std::vector<float>(count), std::vector<int>(count)};
}

void SourceMap::find_tiles() {
  in_bands(size_, [this](Rows band) {
    const auto [first, end] = cells_in(band, side_);
    for (int row = first; row < end; ++row) {
      for (int run = 0; run < runs_in_row_; ++run) {
        const int at = row * runs_in_row_ + run;
        levels_read_[at] = HWY_DYNAMIC_DISPATCH(find_tile_run)(
            *this, size_, corner_at(run * kTileRun, row), corner_at(run * kTileRun, row + 1),
            tiles_over_.width - run * kTileRun, runs_[at].data());
      }
    }
  });
  levels_ = std::max(std::ranges::max(levels_read_), 1);
}

}  // namespace emberscope
#endif
