#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "emberscope/stages/field.hpp"
#include "emberscope/stages/warm_cells.hpp"

namespace emberscope {

/// A field and its halvings, so that what is seen from afar is read from a blurred copy and does
/// not shimmer.
class Pyramid {
 public:
  static constexpr int kLevels = 7;

  explicit Pyramid(Size field);

  /// Level 0 is `field` itself, which must outlast the reading.
  void build(const Field& field, int levels);
  const Field& level(int index) const { return index == 0 ? *field_ : halvings_[index - 1]; }
  /// Of level 0, which are found only when that is asked.
  void find_warm_cells() { warm_.find(*field_); }
  const WarmCells& warm_cells() const { return warm_; }

 private:
  const Field* field_ = nullptr;
  std::vector<Field> halvings_;
  WarmCells warm_;
};

/// What lies beyond the edges of a field that is read.
enum class Beyond { kReflections, kCold };

/// The place in the field, in size-free coordinates, that a pixel shows.
struct Sight {
  Vec2 at;
  bool seen = true;  ///< A tile with no corner seen is cold. `at` must still be near the truth.
};

/// Where each pixel of a picture reads a field of its own size. Unlike a warp's Mesh, it can send a
/// pixel anywhere.
class SourceMap {
 public:
  static constexpr int kFractionBits = 6;
  /// The most pixels of a level between two neighbours of the picture. Eight then fit in 16 bytes.
  static constexpr float kWidestStep = 1.7F;

  /// One coordinate of a tile's corners, in one level of a pyramid.
  struct Axis {
    std::int16_t start;   ///< A whole pixel at or before the least.
    std::int16_t extent;  ///< How many pixels from there are read.
    /// From `start`, in 64ths: top left, top right, bottom left, bottom right.
    std::array<std::int16_t, 4> corners;
  };

  struct Patch {
    Axis x;
    Axis y;
  };

  struct Tile {
    bool seen = false;
    std::uint8_t level = 0;
    std::uint8_t deeper = 0;       ///< The share of the next level, in 128ths.
    std::array<Patch, 2> patches;  ///< In `level`, and in the next if that has a share.
  };

  /// Tiles are found, and passed over, so many side by side.
  static constexpr int kTileRun = 16;

  /// Where the tiles' corners read: from 0 at the field's first pixel to 1 at its last.
  struct Corners {
    std::vector<float> across;
    std::vector<float> down;
    std::vector<int> seen;  ///< 0 or 1.
  };

  explicit SourceMap(Size picture);

  /// Asks `sight_at(point)` at the corners of the tiles.
  template <typename SightAt>
  void fill(Beyond beyond, SightAt sight_at) {
    const float step = real(side_) / size_.unit();
    const Vec2 spans_in_unit{size_.unit() / real(std::max(size_.width - 1, 1)),
                             size_.unit() / real(std::max(size_.height - 1, 1))};
    for (int row = 0; row <= tiles_over_.height; ++row) {
      const Vec2 first = size_.point_at(0, row * side_);
      float* __restrict across = &corners_.across[corner_at(0, row)];
      float* __restrict down = &corners_.down[corner_at(0, row)];
      int* __restrict seen = &corners_.seen[corner_at(0, row)];
      for (int column = 0, last = tiles_over_.width; column <= last; ++column) {
        const Sight sight = sight_at(Vec2{first.x + step * real(column), first.y});
        across[column] = bounded(0.5F + sight.at.x * spans_in_unit.x);
        down[column] = bounded(0.5F - sight.at.y * spans_in_unit.y);
        seen[column] = static_cast<int>(sight.seen);
      }
    }
    beyond_ = beyond;
    find_tiles();
  }

  int side() const { return side_; }  ///< Of a tile: 8 or 16 pixels.
  Beyond beyond() const { return beyond_; }
  /// How many of a pyramid's levels it reads.
  int levels() const { return levels_; }
  const Corners& corners() const { return corners_; }
  /// The tiles from one at a multiple of kTileRun. Empty if none of them is seen.
  std::span<const Tile> tile_run(int column, int row) const {
    const int at = row * runs_in_row_ + column / kTileRun;
    if (levels_read_[at] == 0) return {};
    return std::span{runs_[at]}.first(std::min(kTileRun, tiles_over_.width - column));
  }

 private:
  /// Also what is infinite or no number, since the kernels take only finite ones.
  static float bounded(float spans) { return std::min(1e4F, std::max(-1e4F, spans)); }
  std::size_t corner_at(int column, int row) const {
    return row * (runs_in_row_ * kTileRun + 1) + column;
  }
  void find_tiles();

  Size size_;
  int side_;
  Size tiles_over_;
  int runs_in_row_;
  Beyond beyond_ = Beyond::kReflections;
  int levels_ = 1;
  Corners corners_;
  std::vector<std::array<Tile, kTileRun>> runs_;
  std::vector<int> levels_read_;  ///< By each run. 0 if none of its tiles is seen.
};

/// Bilinear, and between two levels. `from` is built to the map's levels, and the map is of
/// reflections.
void resample(const Pyramid& from, Field& to, const SourceMap& map);

/// Shares of a heat, from 0 to 1.
struct CopyGains {
  float copies = 1;
  float original = 0;
};

/// Each heat of `to` is the hottest of the original and its copies. Their maps are cold beyond.
void lay_copies(Pyramid& from, Field& to, std::span<const SourceMap> maps, CopyGains gains);

/// The definition of what those read.
int resampled_heat(const Pyramid& from, const SourceMap& map, int x, int y);

}  // namespace emberscope
