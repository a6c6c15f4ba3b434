// However a tile is turned, eight neighbouring pixels read one 16-byte window on each of a few
// rows. So a load and a byte shuffle for each row replace the look-ups. Gathers are several times
// slower.

#include <algorithm>
#include <array>

#include "emberscope/stages/resample.hpp"
#include "stages/fetch_early.hpp"
#include "stages/resample/resample_scalar.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "stages/resample/resample_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#if HWY_TARGET != HWY_SCALAR
#include "stages/warp/between_bytes-inl.hpp"
#endif

HWY_BEFORE_NAMESPACE();
namespace emberscope::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

#if HWY_TARGET == HWY_SCALAR

void resample_band(const Pyramid& from, Field& to, const SourceMap& map, int gain, Rows rows) {
  resample_rows_scalar(from, to, map, gain, rows);
}

#else

// A vector is a block of the picture: eight pixels wide, and one or two high.
using Block = hn::CappedTag<std::int16_t, 16>;
using BlockBytes = hn::Repartition<std::uint8_t, Block>;
using Eight = hn::FixedTag<std::uint8_t, 8>;
using B = hn::Vec<Block>;

constexpr int kBlockWidth = 8;
constexpr int kBlockRows = static_cast<int>(hn::MaxLanes(Block{})) / kBlockWidth;
constexpr int kPlaceBits = SourceMap::kFractionBits + 4;  // With these, a row is a whole step.
constexpr int kRoundingRoom = 32;                         // Two 64ths of a pixel.

HWY_INLINE B all(int value) { return hn::Set(Block{}, static_cast<std::int16_t>(value)); }

/// Someone's bytes, with a patch's start at (0, 0).
struct Window {
  const std::uint8_t* start;
  std::ptrdiff_t stride;
};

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
    least_ = 16 * (first_top + before);
    least_step_ = fall * kBlockRows;
    spread_ = ((after - before) >> kPlaceBits) + 1;
  }

  /// The first pixel that this block reads.
  HWY_INLINE int first() const { return least_ >> (kPlaceBits + 4); }
  /// The most whole pixels past that.
  HWY_INLINE int spread() const { return spread_; }
  /// From the first.
  HWY_INLINE B places() const { return now_ - all(first() * (1 << kPlaceBits)); }

  HWY_INLINE void move_down() {
    now_ += step_;
    least_ += least_step_;
  }

 private:
  B now_;
  B step_;
  int least_;  ///< With four more bits.
  int least_step_;
  int spread_;
};

/// kSpread is that of `down` where the compiler knows it, else 0.
template <int kSpread>
HWY_INLINE B read_block(Window window, const Descent& across, const Descent& down) {
  const B x = across.places();
  const B y = down.places();
  const B pair_bytes = hn::ShiftRight<kPlaceBits>(x) * all(0x0101) + all(0x0100);
  const std::uint8_t* row = window.start + down.first() * window.stride + across.first();
  const auto next_row = [&]() HWY_ATTR {
    const B bytes = hn::BitCast(Block{}, hn::LoadDup128(BlockBytes{}, row));
    row += window.stride;
    return hn::TableLookupBytes(bytes, pair_bytes);
  };
  B upper = next_row();
  B lower = next_row();
  B above = lower;
  B rest = y;
  for (int deeper = 0; deeper < (kSpread > 0 ? kSpread : down.spread()); ++deeper) {
    const auto reaches = rest > all((1 << kPlaceBits) - 1);
    const B below = next_row();
    upper = hn::IfThenElse(reaches, above, upper);
    lower = hn::IfThenElse(reaches, below, lower);
    above = below;
    rest -= all(1 << kPlaceBits);
  }
  const B weights = (hn::ShiftRight<4>(x) & all(0x3F)) * all(0xFF) + all(64);
  upper = between_bytes(upper, weights);
  lower = between_bytes(lower, weights);
  const B lower_share = hn::ShiftLeft<15 - kPlaceBits>(y) & all(0x7E00);
  return hn::MulFixedPoint15(upper + hn::MulFixedPoint15(lower - upper, lower_share),
                             all(0x8000 >> 6));
}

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

template <Writing kWriting, int kSpread>
HWY_INLINE void write_column(Window window, Descent across, Descent down, Target target, int x) {
  std::uint8_t* out = target.start + x;
  for (int y = 0; y < target.side; y += kBlockRows, out += kBlockRows * target.stride) {
    B heats = read_block<kSpread>(window, across, down);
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
void write_tile(Window window, const SourceMap::Patch& patch, Target target) {
  for (int x = 0; x < target.side; x += kBlockWidth) {
    const Descent across{patch.x, x, 16 / target.side};
    const Descent down{patch.y, x, 16 / target.side};
    if (down.spread() <= 2) {
      write_column<kWriting, 2>(window, across, down, target, x);
    } else {
      write_column<kWriting, 0>(window, across, down, target, x);
    }
  }
}

/// Room for the largest patch, and for the windows that reach past it.
struct Reflections {
  static constexpr int kMargin = 16;
  static constexpr int kSide = 60 + 2 * kMargin;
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
  std::array<int, Reflections::kSide> columns;
  for (int i = 0; i < x.extent; ++i) columns[i] = reflected_pixel(x.start + i, level.width());
  for (std::ptrdiff_t j = 0; j < y.extent; ++j) {
    const std::uint8_t* row =
        level.row(reflected_pixel(y.start + static_cast<int>(j), level.height()));
    for (int i = 0, end = x.extent; i < end; ++i)
      start[j * Reflections::kSide + i] = row[columns[i]];
  }
  return {start, Reflections::kSide};
}

HWY_INLINE bool is_cold(Window window, const SourceMap::Patch& patch) {
  constexpr int kBytes = static_cast<int>(hn::MaxLanes(BlockBytes{}));
  auto any = hn::Zero(BlockBytes{});
  for (int x = 0; x < patch.x.extent; x += kBytes) {
    for (int y = 0; y < patch.y.extent; ++y)
      any = any | hn::LoadU(BlockBytes{}, window.start + y * window.stride + x);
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
    const hn::FixedTag<std::uint8_t, 16> row;
    for (int y = 0; y < target.side; ++y)
      hn::StoreU(hn::Zero(row), row, target.start + y * target.stride);
  }
  target.share = tile.deeper;
  if (tile.seen && tile.deeper > 0) write_tile<Writing::kMixes>(window(1), tile.patches[1], target);
}

/// The field's border is cold, and wider than any patch.
void copy_tile(const Pyramid& from, const SourceMap::Tile& tile, Target target) {
  if (!tile.seen) return;
  const Window window = window_in(from.level(tile.level), tile.patches[0]);
  if (!is_cold(window, tile.patches[0]))
    write_tile<Writing::kRaises>(window, tile.patches[0], target);
}

void resample_band(const Pyramid& from, Field& to, const SourceMap& map, int gain, Rows band) {
  const int side = map.side();
  Reflections room;
  for (int y = band.first; y < band.end; y += side) {
    const SourceMap::Tile* tile = &map.tile_at(0, y);
    // Where the next row of tiles reads, if the picture is not turned far.
    const std::uint8_t* ahead =
        from.level(0).row(std::clamp(tile->patches[0].y.start + side, 0, to.height()));
    for (int x = 0; x < to.width(); x += side, ++tile) {
      const Target target{to.row(y) + x, to.stride(), side, gain};
      if (map.beyond() == Beyond::kCold) {
        copy_tile(from, *tile, target);
        continue;
      }
      fetch_early(ahead + std::ptrdiff_t{x} * (side + 1), side * (side + 1));
      fetch_early(to.row(y + side) + std::ptrdiff_t{x} * (side + 1), side * (side + 1));
      show_tile(from, *tile, target, room);
    }
    // Whole tiles are written, also past the right edge and the bottom.
    for (int row = y; row < y + side; ++row) {
      to.clear_overrun(row);
      if (row >= to.height()) std::fill_n(to.row(row), to.width(), 0);
    }
  }
}

#endif

}  // namespace emberscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace emberscope {

HWY_EXPORT(resample_band);

void resample(const Pyramid& from, Field& to, const SourceMap& map, float gain) {
  in_bands(to.size(), [&](Rows rows) {
    HWY_DYNAMIC_DISPATCH(resample_band)(from, to, map, whole_gain(gain), rows);
  });
}

}  // namespace emberscope
#endif
