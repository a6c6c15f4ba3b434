#include <algorithm>
#include <cmath>

#include "emberscope/stages/resample.hpp"
#include "emberscope/stages/smooth_map.hpp"
#include "stages/bands.hpp"

namespace emberscope {

namespace {

/// One coordinate of a tile's corners, from 0 at the field's first pixel to 1 at its last.
using Spans = std::array<float, 4>;

/// Reflections repeat after two spans, and the nearest repeat is meant. That also closes the seam
/// where a tunnel's angle starts again. The tile is then reflected into the field.
void reflect_inward(Spans& spans) {
  const float first = 2 * off_whole(spans[0] / 2);
  for (float& span : spans) {
    span = first + 2 * off_whole((span - first) / 2);
    if (first < 0) span = -span;
  }
}

float least_of(const Spans& spans) {
  return std::min(std::min(spans[0], spans[1]), std::min(spans[2], spans[3]));
}

float most_of(const Spans& spans) {
  return std::max(std::max(spans[0], spans[1]), std::max(spans[2], spans[3]));
}

float longest_side(const Spans& spans) {
  return std::max(std::max(std::abs(spans[1] - spans[0]), std::abs(spans[3] - spans[2])),
                  std::max(std::abs(spans[2] - spans[0]), std::abs(spans[3] - spans[1])));
}

SourceMap::Axis axis_in(const Spans& spans, int pixels) {
  constexpr int kBits = SourceMap::kFractionBits;
  const auto fine = [scale = real((pixels - 1) << kBits)](float span) {
    return round_to_int(span * scale);
  };
  const int start = fine(least_of(spans)) >> kBits;
  SourceMap::Axis axis{start, (fine(most_of(spans)) >> kBits) - start + 2, {}};
  for (std::size_t i = 0; i < spans.size(); ++i)
    axis.corners[i] = static_cast<std::int16_t>(fine(spans[i]) - start * (1 << kBits));
  return axis;
}

}  // namespace

SourceMap::SourceMap(Size picture)
    : size_(picture),
      side_(picture.unit() > 200 ? 16 : 8),
      tiles_over_(cells_over(picture, side_)),
      corners_(Size{tiles_over_.width + 1, tiles_over_.height + 1}.area()),
      tiles_(tiles_over_.area()) {}

void SourceMap::find_tiles() {
  const Vec2 spans_in_unit{size_.unit() / real(std::max(size_.width - 1, 1)),
                           size_.unit() / real(std::max(size_.height - 1, 1))};
  for (Sight& corner : corners_)
    corner.at = {0.5F + corner.at.x * spans_in_unit.x, 0.5F - corner.at.y * spans_in_unit.y};

  const int columns = tiles_over_.width;
  levels_ = 1;
  for (int row = 0; row < tiles_over_.height; ++row) {
    for (int column = 0; column < columns; ++column) {
      const Sight* above = &corners_[row * (columns + 1) + column];
      Tile& tile = tiles_[row * columns + column];
      find_tile(above, above + columns + 1, tile);
      if (tile.seen) levels_ = std::max(levels_, tile.level + (tile.deeper > 0 ? 2 : 1));
    }
  }
}

void SourceMap::find_tile(const Sight* above, const Sight* below, Tile& tile) const {
  tile.seen = false;
  if (!above[0].seen && !above[1].seen && !below[0].seen && !below[1].seen) return;
  Spans across{above[0].at.x, above[1].at.x, below[0].at.x, below[1].at.x};
  Spans down{above[0].at.y, above[1].at.y, below[0].at.y, below[1].at.y};
  if (beyond_ == Beyond::kReflections) {
    reflect_inward(across);
    reflect_inward(down);
  }
  if (std::min(most_of(across), most_of(down)) < 0 ||
      std::max(least_of(across), least_of(down)) > 1)
    return;

  const Vec2 sides{longest_side(across) / real(side_), longest_side(down) / real(side_)};
  const auto step_in = [&](Size level) {
    return std::max(sides.x * real(level.width), sides.y * real(level.height));
  };
  Size size = size_;
  for (tile.level = 0; !(step_in(size) <= kWidestStep); size = size.halved()) {
    if (++tile.level == Pyramid::kLevels) return;  // Too much is crowded into it to be seen.
  }
  tile.seen = true;
  tile.patches[0] = {axis_in(across, size.width), axis_in(down, size.height)};

  // A view fades from level to level, so that no line shows between them. Copies need not.
  const bool fades = beyond_ == Beyond::kReflections && tile.level + 1 < Pyramid::kLevels;
  tile.deeper =
      static_cast<std::uint8_t>(fades ? 128 * saturate(1 - 3 * (kWidestStep - step_in(size))) : 0);
  if (tile.deeper > 0)
    tile.patches[1] = {axis_in(across, size.halved().width), axis_in(down, size.halved().height)};
}

Pyramid::Pyramid(Size field) {
  for (Size size = field.halved(); halvings_.size() + 1 < kLevels; size = size.halved())
    halvings_.emplace_back(size);
}

void Pyramid::build(const Field& field, int levels) {
  field_ = &field;
  for (int i = 1; i < levels; ++i) {
    Field& half = halvings_[i - 1];
    in_bands(half.size(), [&](Rows rows) {
      for (int y = rows.first; y < rows.end; ++y) halve_rows(level(i - 1), 2 * y, half.row(y));
    });
  }
}

}  // namespace emberscope
