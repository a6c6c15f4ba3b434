#include "stages/resample/resample_scalar.hpp"

#include "stages/warp/bilinear.hpp"

namespace emberscope {

namespace {

/// `x` and `y` are in 16ths of the tile.
int read_patch(const Field& level, const SourceMap::Patch& patch, Beyond beyond, int x, int y) {
  const auto fine = [&](const SourceMap::Axis& axis) {
    const auto [top_left, top_right, bottom_left, bottom_right] = axis.corners;
    return axis.start * 64 + rounded_mix<4>(rounded_mix<4>(top_left, top_right, x),
                                            rounded_mix<4>(bottom_left, bottom_right, x), y);
  };
  const int across = fine(patch.x);
  const int down = fine(patch.y);
  const auto heat = [&](int right, int lower) {
    const int column = (across >> 6) + right;
    const int row = (down >> 6) + lower;
    return beyond == Beyond::kCold ? level.at(column, row)
                                   : level.at(reflected_pixel(column, level.width()),
                                              reflected_pixel(row, level.height()));
  };
  return bilinear({heat(0, 0), heat(1, 0), heat(0, 1), heat(1, 1)}, across & 63, down & 63);
}

}  // namespace

void resample_rows_scalar(const Pyramid& from, Field& to, const SourceMap& map, int gain,
                          Rows rows) {
  const int side = map.side();
  for (int y = rows.first; y < rows.end; ++y) {
    for (int x = 0; x < to.width(); ++x) {
      const SourceMap::Tile& tile = map.tile_at(x, y);
      const auto read = [&](int deeper) {
        return read_patch(from.level(tile.level + deeper), tile.patches[deeper], map.beyond(),
                          x % side * 16 / side, y % side * 16 / side);
      };
      int heat = tile.seen ? read(0) : 0;
      if (tile.seen && tile.deeper > 0) heat = rounded_mix<7>(heat, read(1), tile.deeper);
      if (map.beyond() == Beyond::kCold) heat = std::max<int>(heat * gain >> 7, to.row(y)[x]);
      to.row(y)[x] = static_cast<std::uint8_t>(heat);
    }
  }
}

void resample_scalar(const Pyramid& from, Field& to, const SourceMap& map, float gain) {
  resample_rows_scalar(from, to, map, whole_gain(gain), {0, to.height()});
}

}  // namespace emberscope
