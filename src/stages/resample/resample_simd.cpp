#include <algorithm>
#include <array>
#include <utility>

#include "emberscope/stages/resample.hpp"
#include "stages/bands.hpp"
#include "stages/fetch_early.hpp"
#include "stages/resample/reflected_pixel.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "stages/resample/resample_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#if HWY_TARGET != HWY_SCALAR
#include "stages/resample/block_reader-inl.hpp"
#endif

HWY_BEFORE_NAMESPACE();
namespace emberscope::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Gives some rows their share of the original, in 256ths.
HWY_INLINE void start_copies(const Field& original, Field& to, int share, Rows rows) {
  for (int y = rows.first; y < rows.end; ++y) {
    const std::uint8_t* HWY_RESTRICT heats = original.row(y);
    std::uint8_t* HWY_RESTRICT out = to.row(y);
    fetch_early(to.row(y + 2), to.width());
    if (share == 0) std::fill_n(out, to.width(), 0);
    for (int x = 0, end = share > 0 ? to.width() : 0; x < end; ++x)
      out[x] = static_cast<std::uint8_t>(static_cast<std::uint16_t>(heats[x] * share) >> 8U);
  }
}

#if HWY_TARGET == HWY_SCALAR

void resample_band(const Pyramid& from, Field& to, const SourceMap& map, Rows rows) {
  for (int y = rows.first; y < rows.end; ++y) {
    for (int x = 0; x < to.width(); ++x)
      to.row(y)[x] = static_cast<std::uint8_t>(resampled_heat(from, map, x, y));
  }
}

void copy_band(const Pyramid& from, Field& to, std::span<const SourceMap> maps, int gain,
               int original, Rows rows) {
  start_copies(from.level(0), to, original, rows);
  for (const SourceMap& map : maps) {
    for (int y = rows.first; y < rows.end; ++y) {
      for (int x = 0; x < to.width(); ++x) {
        const auto heat = static_cast<std::uint8_t>(resampled_heat(from, map, x, y) * gain >> 7);
        to.row(y)[x] = std::max(to.row(y)[x], heat);
      }
    }
  }
}

#else

// A vector is a block of the picture: eight pixels wide, and one or two high.
using Eight = hn::FixedTag<Byte, 8>;
using Sixteen = hn::FixedTag<Byte, 16>;

constexpr int kBlockWidth = 8;
constexpr int kBlockRows = kBlockPixels / kBlockWidth;
constexpr int kRoundingRoom = 40;  // Over two 64ths of a pixel.
static_assert(kPlaceBits == SourceMap::kFractionBits + 4, "So that a row is a whole step.");

/// One coordinate of a column of blocks, from the top of a tile down, with kPlaceBits. The vectors
/// may wrap round, since only their distance from a block's first pixel is used.
class Descent {
 public:
  /// `x` is in the tile, and `scale` makes that 16ths.
  HWY_INLINE Descent(const SourceMap::Axis& axis, int x, int scale) {
    const auto [top_left, top_right, bottom_left, bottom_right] = axis.corners;
    const B lanes = hn::Iota(Block{}, 0);
    const B share = ((lanes & all(kBlockWidth - 1)) + all(x)) * all(scale << 11);
    const B top = all(top_left) + hn::MulFixedPoint15(all(top_right - top_left), share);
    const B bottom = all(bottom_left) + hn::MulFixedPoint15(all(bottom_right - bottom_left), share);
    const B row_step = (bottom - top) * all(scale);
    now_ = hn::ShiftLeft<4>(top) + all(8) + row_step * hn::ShiftRight<3>(lanes);
    step_ = row_step * all(kBlockRows);

    // The same for the first pixel, and how far the block's others can lie from that.
    const int run = (kBlockWidth - 1) * scale;
    const int upper_run = (top_right - top_left) * run;
    const int lower_run = (bottom_right - bottom_left) * run;
    const int first_top = 16 * top_left + (top_right - top_left) * x * scale;
    const int fall =
        (16 * bottom_left + (bottom_right - bottom_left) * x * scale - first_top) * scale;
    const int block_fall = fall * (kBlockRows - 1) / 16;
    const int before =
        std::min({upper_run, lower_run, 0}) + std::min(block_fall, 0) - kRoundingRoom;
    const int after = std::max({upper_run, lower_run, 0}) + std::max(block_fall, 0) + kRoundingRoom;
    least_ = first_top + before;
    least_step_ = fall * kBlockRows / 16;
    leasts_ = all(least_);
    least_steps_ = all(least_step_);
    spread_ = ((after - before) >> kPlaceBits) + 1;
  }

  /// The first pixel that this block reads.
  HWY_INLINE int first() const { return least_ >> kPlaceBits; }
  /// The most whole pixels past that.
  HWY_INLINE int spread() const { return spread_; }
  /// From the first.
  HWY_INLINE B places() const { return now_ - (leasts_ & all(-(1 << kPlaceBits))); }

  HWY_INLINE void move_down() {
    now_ += step_;
    least_ += least_step_;
    leasts_ += least_steps_;
  }

 private:
  B now_;
  B step_;
  B leasts_;  ///< This and the next repeat the two after them, which saves a broadcast.
  B least_steps_;
  int least_;
  int least_step_;
  int spread_;
};

/// Where a tile is written.
struct Target {
  std::uint8_t* start;
  std::ptrdiff_t stride;
  int side;
  int share;  ///< In 128ths: of the new heat in a mix, or the gain of one that only raises.
};

enum class Writing { kReplaces, kMixes, kRaises };

HWY_INLINE B load_block(const std::uint8_t* at, [[maybe_unused]] std::ptrdiff_t stride) {
#if HWY_TARGET <= HWY_AVX2
  return hn::PromoteTo(Block{}, hn::Combine(hn::Twice<Eight>{}, hn::LoadU(Eight{}, at + stride),
                                            hn::LoadU(Eight{}, at)));
#else
  return hn::PromoteTo(Block{}, hn::LoadU(Eight{}, at));
#endif
}

HWY_INLINE void store_block(B heats, std::uint8_t* at, [[maybe_unused]] std::ptrdiff_t stride) {
  const auto bytes = hn::DemoteTo(hn::Rebind<std::uint8_t, Block>{}, heats);
#if HWY_TARGET <= HWY_AVX2
  hn::StoreU(hn::LowerHalf(Eight{}, bytes), Eight{}, at);
  hn::StoreU(hn::UpperHalf(Eight{}, bytes), Eight{}, at + stride);
#else
  hn::StoreU(bytes, Eight{}, at);
#endif
}

template <Writing kWriting, typename Spread>
HWY_INLINE void write_column(Window window, Descent across, Descent down, Spread spread,
                             Target target, int x) {
  std::uint8_t* out = target.start + x;
  for (int y = 0; y < target.side; y += kBlockRows, out += kBlockRows * target.stride) {
    const Byte* first = window.start + down.first() * window.stride + across.first();
    B heats = read_block({first, window.stride}, across.places(), down.places(), spread);
    if constexpr (kWriting == Writing::kMixes) {
      const B under = load_block(out, target.stride);
      heats = under + hn::ShiftRight<7>((heats - under) * all(target.share) + all(64));
    } else if constexpr (kWriting == Writing::kRaises) {
      heats = hn::Max(hn::ShiftRight<7>(heats * all(target.share)), load_block(out, target.stride));
    }
    store_block(heats, out, target.stride);
    across.move_down();
    down.move_down();
  }
}

template <Writing kWriting>
[[gnu::flatten]] void write_tile(Window window, const SourceMap::Patch& patch, Target target) {
  for (int x = 0; x < target.side; x += kBlockWidth) {
    const Descent across{patch.x, x, 16 / target.side};
    const Descent down{patch.y, x, 16 / target.side};
    with_spread(down.spread(), [&](auto spread) HWY_ATTR {
      write_column<kWriting>(window, across, down, spread, target, x);
    });
  }
}

/// Room for the largest patch, and for the windows that reach past it.
struct Reflections {
  static constexpr int kMargin = 16;
  static constexpr int kSide = 64 + 2 * kMargin;
  std::array<std::uint8_t, std::size_t{kSide} * kSide> bytes{};
};

HWY_INLINE Window window_in(const Field& level, const SourceMap::Patch& patch) {
  return {level.row(patch.y.start) + patch.x.start, level.stride()};
}

/// A patch that crosses an edge is first copied, with its reflections.
Window reflected_window(const Field& level, const SourceMap::Patch& patch, Reflections& room) {
  const auto [x, y] = patch;
  if (x.start >= 0 && x.start + x.extent <= level.width() && y.start >= 0 &&
      y.start + y.extent <= level.height())
    return window_in(level, patch);

  std::uint8_t* start = &room.bytes[std::size_t{Reflections::kMargin} * (Reflections::kSide + 1)];
  std::array<const Byte*, Reflections::kSide> rows;
  for (int j = 0; j < y.extent; ++j)
    rows[j] = level.row(reflected_pixel(y.start + j, level.height()));
  // Reflected or not, 16 neighbours lie within 16 pixels.
  for (int left = 0; left < x.extent; left += 16) {
    std::array<int, 16> columns;
    for (int i = 0; i < 16; ++i) columns[i] = reflected_pixel(x.start + left + i, level.width());
    const int first = std::ranges::min(columns);
    std::array<Byte, 16> order;
    for (int i = 0; i < 16; ++i) order[i] = static_cast<Byte>(columns[i] - first);
    const auto picks = hn::LoadU(Sixteen{}, order.data());
    for (std::ptrdiff_t j = 0, end = y.extent; j < end; ++j) {
      hn::StoreU(hn::TableLookupBytes(hn::LoadU(Sixteen{}, rows[j] + first), picks), Sixteen{},
                 start + j * Reflections::kSide + left);
    }
  }
  return {start, Reflections::kSide};
}

HWY_INLINE bool is_cold(Window window, const SourceMap::Patch& patch) {
  constexpr int kBytes = static_cast<int>(hn::MaxLanes(BlockBytes{}));
  if (window.start[patch.y.extent / 2 * window.stride + patch.x.extent / 2] != 0) return false;
  auto any = hn::Zero(BlockBytes{});
  for (int x = 0; x < patch.x.extent; x += kBytes) {
    const Byte* row = window.start + x;
    // In fours, so that the count is mostly the last tile's, which the processor expects.
    for (int y = 0; y < patch.y.extent; y += 4) {
      for (int i = 0; i < 4; ++i, row += window.stride) any |= hn::LoadU(BlockBytes{}, row);
    }
  }
  return hn::AllTrue(BlockBytes{}, any == hn::Zero(BlockBytes{}));
}

void show_tile(const Pyramid& from, const SourceMap::Tile& tile, Target target, Reflections& room) {
  const auto window = [&](int deeper) {
    return reflected_window(from.level(tile.level + deeper), tile.patches[deeper], room);
  };
  const Window first = tile.seen ? window(0) : Window{};
  if (tile.seen && !is_cold(first, tile.patches[0])) {
    write_tile<Writing::kReplaces>(first, tile.patches[0], target);
  } else {
    // Past a narrow tile this clears some of the next, which is written later.
    for (int y = 0; y < target.side; ++y)
      hn::StoreU(hn::Zero(Sixteen{}), Sixteen{}, target.start + y * target.stride);
  }
  target.share = tile.deeper;
  if (tile.seen && tile.deeper > 0) write_tile<Writing::kMixes>(window(1), tile.patches[1], target);
}

/// The field's border is cold, and wider than any patch.
void copy_tile(const Pyramid& from, const SourceMap::Tile& tile, Target target) {
  if (!tile.seen) return;
  const auto& [x, y] = tile.patches[0];
  const int scale = 1 << tile.level;
  if (!from.warm_cells().any_in(
          {x.start * scale, y.start * scale, {x.extent * scale, y.extent * scale}}))
    return;
  const Window window = window_in(from.level(tile.level), tile.patches[0]);
  if (!is_cold(window, tile.patches[0]))
    write_tile<Writing::kRaises>(window, tile.patches[0], target);
}

void resample_band(const Pyramid& from, Field& to, const SourceMap& map, Rows band) {
  constexpr SourceMap::Tile kUnseen{};
  const int side = map.side();
  Reflections room;
  for (int y = band.first; y < band.end; y += side) {
    std::span<const SourceMap::Tile> run;
    for (int column = 0, x = 0; x < to.width(); ++column, x += side) {
      const int place = column % SourceMap::kTileRun;
      if (place == 0) run = map.tile_run(column, y / side);
      // The next row of tiles, and what it reads if the picture is not turned far.
      for (const Field* field : {&from.level(0), &std::as_const(to)})
        fetch_early(field->row(y + side) + std::ptrdiff_t{x} * (side + 1), side * (side + 1));
      show_tile(from, run.empty() ? kUnseen : run[place], {to.row(y) + x, to.stride(), side, 0},
                room);
    }
    to.clear_outside(y, y + side);
  }
}

/// All the copies are laid on a row of tiles while that is in the cache.
void copy_band(const Pyramid& from, Field& to, std::span<const SourceMap> maps, int gain,
               int original, Rows band) {
  const int side = maps.front().side();
  for (int y = band.first; y < band.end; y += side) {
    start_copies(from.level(0), to, original, {y, std::min(y + side, band.end)});
    for (const SourceMap& map : maps) {
      for (int column = 0; column * side < to.width(); column += SourceMap::kTileRun) {
        Target target{to.row(y) + std::ptrdiff_t{column} * side, to.stride(), side, gain};
        for (const SourceMap::Tile& tile : map.tile_run(column, y / side)) {
          copy_tile(from, tile, target);
          target.start += side;
        }
      }
    }
    to.clear_outside(y, y + side);
  }
}

#endif

}  // namespace emberscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace emberscope {

HWY_EXPORT(resample_band);
HWY_EXPORT(copy_band);

void resample(const Pyramid& from, Field& to, const SourceMap& map) {
  in_bands(to.size(), [&](Rows rows) { HWY_DYNAMIC_DISPATCH(resample_band)(from, to, map, rows); });
}

void lay_copies(Pyramid& from, Field& to, std::span<const SourceMap> maps, CopyGains gains) {
  from.find_warm_cells();
  const int gain = round_to_int(128 * saturate(gains.copies));
  const auto original = static_cast<int>(256 * saturate(gains.original));
  in_bands(to.size(), [&](Rows rows) {
    HWY_DYNAMIC_DISPATCH(copy_band)(from, to, maps, gain, original, rows);
  });
}

}  // namespace emberscope
#endif
