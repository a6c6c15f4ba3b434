#include "emberscope/stages/resample.hpp"
#include "stages/resample/reflected_pixel.hpp"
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

int resampled_heat(const Pyramid& from, const SourceMap& map, int x, int y) {
  const int side = map.side();
  const auto [run, place] = std::div(x / side, SourceMap::kTileRun);
  const std::span tiles = map.tile_run(run * SourceMap::kTileRun, y / side);
  if (tiles.empty() || !tiles[place].seen) return 0;
  const SourceMap::Tile& tile = tiles[place];
  const auto read = [&](int deeper) {
    return read_patch(from.level(tile.level + deeper), tile.patches[deeper], map.beyond(),
                      x % side * 16 / side, y % side * 16 / side);
  };
  return tile.deeper > 0 ? rounded_mix<7>(read(0), read(1), tile.deeper) : read(0);
}

}  // namespace emberscope
