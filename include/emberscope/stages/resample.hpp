#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "emberscope/stages/field.hpp"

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

 private:
  const Field* field_ = nullptr;
  std::vector<Field> halvings_;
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
    int start;   ///< A whole pixel at or before the least.
    int extent;  ///< How many pixels from there are read.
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

  explicit SourceMap(Size picture);

  /// Asks `sight_at(point)` at the corners of the tiles.
  template <typename SightAt>
  void fill(Beyond beyond, SightAt sight_at) {
    const float step = real(side_) / size_.unit();
    auto corner = corners_.begin();
    for (int row = 0; row <= tiles_over_.height; ++row) {
      const Vec2 first = size_.point_at(0, row * side_);
      for (int column = 0; column <= tiles_over_.width; ++column)
        *corner++ = sight_at(Vec2{first.x + step * real(column), first.y});
    }
    beyond_ = beyond;
    find_tiles();
  }

  int side() const { return side_; }  ///< Of a tile: 8 or 16 pixels.
  Beyond beyond() const { return beyond_; }
  /// How many of a pyramid's levels it reads.
  int levels() const { return levels_; }
  const Tile& tile_at(int x, int y) const {
    return tiles_[y / side_ * tiles_over_.width + x / side_];
  }

 private:
  void find_tiles();
  void find_tile(const Sight* above, const Sight* below, Tile& tile) const;

  Size size_;
  int side_;
  Size tiles_over_;
  Beyond beyond_ = Beyond::kReflections;
  int levels_ = 1;
  std::vector<Sight> corners_;
  std::vector<Tile> tiles_;
};

/// Bilinear, and between two levels. `from` is built to the map's levels. Among reflections the
/// result replaces `to`. Where it is cold beyond, it is scaled by `gain`, and only raises `to`.
void resample(const Pyramid& from, Field& to, const SourceMap& map, float gain = 1);
/// The definition, which `resample` equals.
void resample_scalar(const Pyramid& from, Field& to, const SourceMap& map, float gain = 1);

}  // namespace emberscope
