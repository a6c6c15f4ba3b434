// A smooth warp sends eight neighbouring pixels into one 16-byte window on each of a few rows, so
// a load and a byte shuffle for each row replace the look-ups. Gathers are several times slower.

#include <array>
#include <cstring>

#include "stages/fetch_early.hpp"
#include "stages/warp/warp_scalar.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "stages/warp/warp_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#if HWY_TARGET != HWY_SCALAR
#include "stages/shorts-inl.hpp"
#include "stages/warp/between_bytes-inl.hpp"
#endif

HWY_BEFORE_NAMESPACE();
namespace emberscope::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

#if HWY_TARGET == HWY_SCALAR

void warp_band(const Field& from, Field& to, const Mesh& mesh, HeatChange change, Rows band) {
  warp_rows_scalar(from, to, mesh, change, band);
}

#else

// One pixel a lane. A tile is one vector wide and one cell high.
using Bytes = hn::Repartition<Byte, Shorts>;
constexpr int kTileWidth = kShortRun;
constexpr int kTileNodes = std::max(kTileWidth / Mesh::kCell, 1) + 1;
constexpr int kBits = Mesh::kFractionBits;
constexpr int kFineBits = kBits + 4;             // With these, a row of a cell is a whole step.
constexpr int kCellStep = 0x8000 / Mesh::kCell;  // One pixel of a cell, for MulFixedPoint15.

/// The whole pixels that a tile's offsets along one axis lie in.
struct Extent {
  int least;
  int spread;
};

/// For each cell of a row, as the first of a tile.
class Extents {
 public:
  HWY_INLINE Extents(const std::int16_t* nodes, int columns) {
    for (int cell = 0; cell <= columns - kTileNodes; cell += kShortRun) {
      S least = hn::LoadU(Shorts{}, nodes + cell);
      S most = least;
      for (int i = cell; i < cell + kTileNodes; ++i) {
        const S above = hn::LoadU(Shorts{}, nodes + i);
        const S below = hn::LoadU(Shorts{}, nodes + columns + i);
        least = hn::Min(least, hn::Min(above, below));
        most = hn::Max(most, hn::Max(above, below));
      }
      least = hn::ShiftRight<kBits>(least);
      hn::StoreU(least, Shorts{}, &least_[cell]);
      hn::StoreU(hn::ShiftRight<kBits>(most) - least, Shorts{}, &spreads_[cell]);
    }
  }

  HWY_INLINE Extent operator[](int cell) const { return {least_[cell], spreads_[cell]}; }

 private:
  std::array<std::int16_t, kLargestField.width / Mesh::kCell + kShortRun> least_;
  std::array<std::int16_t, kLargestField.width / Mesh::kCell + kShortRun> spreads_;
};

/// A tile's offsets along one axis, with kBits.
struct Offsets {
  S top;
  S fall;  ///< From there to the next tile's top.

  HWY_INLINE Offsets(const std::int16_t* nodes, int columns, int x) {
    const S pixel = hn::Iota(Shorts{}, 0) + splat(kTileWidth < Mesh::kCell ? x % Mesh::kCell : 0);
    const S node_bytes = hn::ShiftRight<4>(pixel) * splat(0x0202) + splat(0x0100);
    const S share = (pixel & splat(Mesh::kCell - 1)) * splat(kCellStep);
    const auto along = [&](const std::int16_t* row) HWY_ATTR {
      const S both = hn::LoadDup128(Shorts{}, row + x / Mesh::kCell);
      const S left = hn::TableLookupBytes(both, node_bytes);
      const S right = hn::TableLookupBytes(both, node_bytes + splat(0x0202));
      return left + hn::MulFixedPoint15(right - left, share);
    };
    top = along(nodes);
    fall = along(nodes + columns) - top;
  }

  /// With kFineBits, so that each `fall` that is added goes down a row.
  HWY_INLINE S fine_top(Extent from) const {
    return hn::ShiftLeft<4>(top - splat(from.least * (1 << kBits))) + splat(8);  // Rounds.
  }
  HWY_INLINE S in_row(int row) const {
    return top + hn::MulFixedPoint15(fall, splat(row * kCellStep));
  }
};

#if HWY_TARGET == HWY_AVX3_DL

// One window of 64 bytes serves the whole tile.
constexpr int kWindowPixels = kTileWidth;
HWY_INLINE S windows(const Byte* source) { return S{_mm512_loadu_si512(source)}; }
HWY_INLINE S pick(S window, S bytes) { return S{_mm512_permutexvar_epi8(bytes.raw, window.raw)}; }

/// Six bits of each lane, from bit kFirst, in both its bytes. The bits above them are arbitrary.
template <int kFirst>
HWY_INLINE S in_both_bytes(S lanes) {
  const auto starts = _mm512_set1_epi64(0x3030'2020'1010'0000 + kFirst * 0x0101'0101'0101'0101);
  return S{_mm512_multishift_epi64_epi8(starts, lanes.raw)};
}

/// For `between_bytes`: 64 less the fraction, and the fraction.
HWY_INLINE S weights_of(S x, S /*all_255*/) {
  return ((in_both_bytes<kFineBits - kBits>(x) & splat(0x3F3F)) ^ splat(0x3F)) + splat(1);
}

HWY_INLINE S whole_in_both_bytes(S x) { return in_both_bytes<kFineBits>(x); }

#else

constexpr int kWindowPixels = 8;

/// Gives each block of eight lanes the 16 bytes that start at its first pixel.
template <typename Tag = Shorts>
HWY_INLINE hn::Vec<Tag> windows(const Byte* source) {
  constexpr std::size_t kPixels = hn::MaxLanes(Tag{});
  if constexpr (kPixels == kWindowPixels) {
    return hn::BitCast(Tag{}, hn::LoadU(hn::Repartition<Byte, Tag>{}, source));
  } else {
    using Half = hn::Half<Tag>;
    return hn::Combine(Tag{}, windows<Half>(source + kPixels / 2), windows<Half>(source));
  }
}

HWY_INLINE S pick(S window, S bytes) { return hn::TableLookupBytes(window, bytes); }

/// They are 255 times the fraction, and 64. In 16 bits, 255 times 0xBFC0 is 64.
HWY_INLINE S weights_of(S x, S all_255) {
  const U coarse = hn::ShiftRight<kFineBits - kBits>(as_unsigned(x));
  return (hn::BitCast(Shorts{}, coarse) | splat(0xBFC0)) * all_255;
}

HWY_INLINE S whole_in_both_bytes(S x) {
  const S high_bytes = hn::Iota(Shorts{}, 0) * splat(0x0202) + splat(0x0101);
  return hn::TableLookupBytes(hn::ShiftRight<kFineBits - 8>(x), high_bytes & splat(0x0F0F));
}

#endif

/// Does what a warp does to the heats that it reads.
template <bool kGains>
class HeatMixer {
 public:
  HWY_INLINE explicit HeatMixer(HeatChange change)
      : cooling_(hn::Set(Bytes{}, change.cooling)),
        gain_(as_unsigned(splat(change.gain << 8))),
        all_255_(factor(255)) {}

  HWY_INLINE S cooled(S bytes) const {
    return hn::BitCast(Shorts{}, hn::SaturatedSub(hn::BitCast(Bytes{}, bytes), cooling_));
  }

  /// Each lane of the first two holds two neighbours, in an even row of the source and an odd one.
  /// The offsets have kFineBits.
  template <bool kEvenIsUpper>
  HWY_INLINE S mixed(S even, S odd, S dx, S dy) const {
    const S weights = weights_of(dx, all_255_);
    even = between_bytes(even, weights);
    odd = between_bytes(odd, weights);
    const S saw = hn::ShiftLeft<15 - kFineBits>(dy) & splat(kEvenIsUpper ? 0x7E00 : 0xFE00);
    // The odd row's share is negated, so that a whole one fits.
    const S change = kEvenIsUpper ? hn::MulFixedPoint15(odd - even, saw)
                                  : hn::MulFixedPoint15(even - odd, hn::Min(saw, splat(0) - saw));
    const S heat = hn::MulFixedPoint15(even + change, splat(0x8000 >> kBits));
    return kGains ? heat + hn::BitCast(Shorts{}, hn::MulHigh(as_unsigned(heat), gain_)) : heat;
  }

 private:
  hn::Vec<Bytes> cooling_;
  U gain_;
  S all_255_;
};

/// Where a tile is read and written.
struct TilePlace {
  const Byte* source;
  Byte* target;
  std::ptrdiff_t stride;
};

/// Writes `heats_in(row)` to each row of a tile, from the top down.
template <typename HeatsIn>
HWY_INLINE void write_rows(TilePlace place, HeatsIn heats_in) {
#pragma GCC unroll 1
  for (int row = 0; row < Mesh::kCell; row += 2, place.target += 2 * place.stride) {
    const S upper = heats_in(row);
    store_narrowed(upper, heats_in(row + 1), place.target, place.target + place.stride);
  }
}

/// Most tiles that are not cold show it in the one row that is tried first.
template <typename Mixer>
HWY_INLINE bool is_cold(TilePlace place, int spread, const Mixer& mixer) {
  const auto bytes_in = [&](int row) HWY_ATTR {
    return hn::LoadU(Bytes{}, place.source + row * place.stride);
  };
  const auto cools_away = [&](hn::Vec<Bytes> heats) HWY_ATTR {
    return hn::AllTrue(Shorts{}, mixer.cooled(hn::BitCast(Shorts{}, heats)) == splat(0));
  };
  auto hottest = bytes_in(Mesh::kCell / 2);
  if (!cools_away(hottest)) return false;
#pragma GCC unroll 16
  for (int row = 0; row < Mesh::kCell; ++row) hottest = hn::Max(hottest, bytes_in(row));
  for (int row = 0; row <= spread; ++row) hottest = hn::Max(hottest, bytes_in(Mesh::kCell + row));
  return cools_away(hottest);
}

/// The offsets have kFineBits, and each pixel's lies within its window and kSpread rows.
template <int kSpread, typename Mixer>
HWY_INLINE void warp_tile(TilePlace place, S dx, S dx_step, S dy, S dy_step, const Mixer& mixer) {
  dx += hn::ShiftLeft<kFineBits>(hn::Iota(Shorts{}, 0) & splat(kWindowPixels - 1));
  // Each row of the source serves several of the target. GCC cannot make a std::array of vectors.
  S rows[kSpread + 2] = {};  // NOLINT(*-avoid-c-arrays)
  const auto move_down = [&]() HWY_ATTR {
#pragma GCC unroll 8
    for (int i = 0; i <= kSpread; ++i) rows[i] = rows[i + 1];
    rows[kSpread + 1] = mixer.cooled(windows(place.source));
    place.source += place.stride;
  };
#pragma GCC unroll 8
  for (int i = 0; i <= kSpread; ++i) move_down();
  write_rows(place, [&](int /*row*/) HWY_ATTR {
    move_down();
    const S pair_bytes = whole_in_both_bytes(dx) + splat(0x0100);
    // Of a pixel's two rows one is even and one is odd, so each deeper row can replace only one.
    S even = pick(rows[0], pair_bytes);
    S odd = pick(rows[1], pair_bytes);
#pragma GCC unroll 8
    for (int deeper = 1; deeper <= kSpread; ++deeper) {
      S& replaced = deeper % 2 == 1 ? even : odd;
      replaced = hn::IfThenElse(dy > splat((deeper << kFineBits) - 1),
                                pick(rows[deeper + 1], pair_bytes), replaced);
    }
    const S heat = mixer.template mixed<kSpread == 0>(even, odd, dx, dy);
    dx += dx_step;
    dy += dy_step;
    return heat;
  });
}

/// Where the warp is too rough for windows, as it is where a quick one meets an edge, each pixel
/// is fetched by itself.
template <typename Mixer>
[[gnu::noinline]] void warp_rough_tile(TilePlace place, Offsets dx, Offsets dy, Mixer mixer) {
  using Tile = std::array<std::int16_t, std::size_t{kTileWidth} * Mesh::kCell>;
  Tile columns;
  Tile rows;
  for (int row = 0, at = 0; row < Mesh::kCell; ++row, at += kTileWidth) {
    hn::StoreU(hn::ShiftRight<kBits>(dx.in_row(row)) + hn::Iota(Shorts{}, 0), Shorts{},
               &columns[at]);
    hn::StoreU(hn::ShiftRight<kBits>(dy.in_row(row)) + splat(row), Shorts{}, &rows[at]);
  }
  Tile uppers;
  Tile lowers;
#pragma GCC unroll 4
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const Byte* pair = place.source + rows[i] * place.stride + columns[i];
    std::memcpy(&uppers[i], pair, 2);
    std::memcpy(&lowers[i], pair + place.stride, 2);
  }
  write_rows(place, [&](int row) HWY_ATTR {
    const std::size_t at = std::size_t{kTileWidth} * row;
    return mixer.template mixed<true>(mixer.cooled(hn::LoadU(Shorts{}, &uppers[at])),
                                      mixer.cooled(hn::LoadU(Shorts{}, &lowers[at])),
                                      hn::ShiftLeft<4>(dx.in_row(row)),
                                      hn::ShiftLeft<4>(dy.in_row(row)));
  });
}

/// The processor does not follow so many rows by itself. Each tile fetches its share of the next
/// row of tiles, in the order of their addresses, which memory serves fastest.
HWY_INLINE void fetch_share(const Byte* rows, int x) {
  constexpr int kRowsWithBorders = Mesh::kCell + 1;
  fetch_early(rows + std::ptrdiff_t{x} * kRowsWithBorders, kTileWidth * kRowsWithBorders);
}

template <bool kGains>
[[gnu::flatten]] void warp_cells(const Field& from, Field& to, const Mesh& mesh, HeatChange change,
                                 int y) {
  constexpr int kWidestSpread = kWindowPixels - 1;  // With the pixels and a neighbour, a window.
  constexpr int kDeepestSpread = 5;
  const int columns = mesh.columns;
  const std::int16_t* across = &mesh.dx[mesh.node(0, y / Mesh::kCell)];
  const std::int16_t* down = &mesh.dy[mesh.node(0, y / Mesh::kCell)];
  const Extents widths{across, columns};
  const Extents depths{down, columns};
  const HeatMixer<kGains> mixer{change};
  const TilePlace first{from.row(y), to.row(y), from.stride()};
  for (int x = 0, width = from.width(); x < width; x += kTileWidth) {
    fetch_share(first.source + (Mesh::kCell + 2) * first.stride, x);
    fetch_share(first.target + Mesh::kCell * first.stride, x);
    const Extent wide = widths[x / Mesh::kCell];
    const Extent deep = depths[x / Mesh::kCell];
    TilePlace place{first.source + x, first.target + x, first.stride};
    if (wide.spread > kWidestSpread || deep.spread > kDeepestSpread) {
      warp_rough_tile(place, {across, columns, x}, {down, columns, x}, mixer);
      continue;
    }
    place.source += deep.least * place.stride + wide.least;
    if (is_cold(place, deep.spread, mixer)) {
      write_rows(place, [](int /*row*/) HWY_ATTR { return splat(0); });
      continue;
    }
    const Offsets dx{across, columns, x};
    const Offsets dy{down, columns, x};
    const auto warp_within = [&](auto spread) HWY_ATTR {
      warp_tile<spread>(place, dx.fine_top(wide), dx.fall, dy.fine_top(deep), dy.fall, mixer);
    };
    switch (deep.spread) {
      case 0: warp_within(std::integral_constant<int, 0>{}); break;
      case 1: warp_within(std::integral_constant<int, 1>{}); break;
      case 2: warp_within(std::integral_constant<int, 2>{}); break;
      default: warp_within(std::integral_constant<int, kDeepestSpread>{});
    }
  }
}

void warp_band(const Field& from, Field& to, const Mesh& mesh, HeatChange change, Rows band) {
  for (int y = band.first; y < band.end; y += Mesh::kCell) {
    (change.gain > 0 ? warp_cells<true> : warp_cells<false>)(from, to, mesh, change, y);
    to.clear_outside(y, y + Mesh::kCell);
  }
}

#endif

}  // namespace emberscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace emberscope {

HWY_EXPORT(warp_band);

void warp(const Field& from, Field& to, const Mesh& mesh, HeatChange change) {
  static_assert(kBandRows % Mesh::kCell == 0);
  in_bands(from.size(), [&](Rows band) {
    HWY_DYNAMIC_DISPATCH(warp_band)(from, to, mesh, change, band);
  });
}

}  // namespace emberscope
#endif
