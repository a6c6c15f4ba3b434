// A smooth warp sends eight neighbouring pixels into one 16-byte window on each of a few rows, so
// a load and a byte shuffle for each row replace the look-ups. Gathers are several times slower.

#include <array>

#include "stages/fetch_early.hpp"
#include "stages/warp/warp_scalar.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "stages/warp/warp_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#if HWY_TARGET != HWY_SCALAR
#include "stages/warp/between_bytes-inl.hpp"
#endif

HWY_BEFORE_NAMESPACE();
namespace emberscope::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

#if HWY_TARGET == HWY_SCALAR

void warp_band(const Field& from, Field& to, const Mesh& mesh, HeatChange change, Rows band) {
  warp_block_scalar(from, to, mesh, change, band, 0, from.width());
}

#else

// One pixel a 16-bit lane. A tile is one vector wide and one cell high.
using D = hn::CappedTag<std::int16_t, 2 * Mesh::kCell>;
using Unsigned = hn::RebindToUnsigned<D>;
using V = hn::Vec<D>;

constexpr int kTileWidth = static_cast<int>(hn::MaxLanes(D{}));
constexpr int kTileNodes = std::max(kTileWidth / Mesh::kCell, 1) + 1;
constexpr int kDeepestSpread = 30;  // More would overflow an offset with kFineBits.
constexpr int kBits = Mesh::kFractionBits;
constexpr int kFineBits = kBits + 4;             // With these, a row of a cell is a whole step.
constexpr int kCellStep = 0x8000 / Mesh::kCell;  // One pixel of a cell, for MulFixedPoint15.

HWY_INLINE V splat(int value) { return hn::Set(D{}, static_cast<std::int16_t>(value)); }

/// The whole pixels that a tile's offsets along one axis lie in.
struct Extent {
  int least;
  int spread;
};

/// For each cell of a row, as the first of a tile. The loop is vectorised.
class Extents {
 public:
  HWY_INLINE Extents(const std::int16_t* HWY_RESTRICT nodes, int columns) {
    for (int cell = 0; cell <= columns - kTileNodes; ++cell) {
      std::int16_t least = nodes[cell];
      std::int16_t most = least;
      for (int i = cell; i < cell + kTileNodes; ++i) {
        least = std::min(least, std::min(nodes[i], nodes[columns + i]));
        most = std::max(most, std::max(nodes[i], nodes[columns + i]));
      }
      least_[cell] = static_cast<std::int16_t>(least >> kBits);
      spreads_[cell] = static_cast<std::int16_t>((most >> kBits) - least_[cell]);
    }
  }

  HWY_INLINE Extent operator[](int cell) const { return {least_[cell], spreads_[cell]}; }

 private:
  std::array<std::int16_t, kLargestField.width / Mesh::kCell + 2> least_;
  std::array<std::int16_t, kLargestField.width / Mesh::kCell + 2> spreads_;
};

/// One row of a tile's offsets along one axis, measured from its extent's start, with kFineBits.
struct Offsets {
  V now;
  V step;  ///< To the next row.

  HWY_INLINE Offsets(const std::int16_t* nodes, int columns, int x, Extent extent) {
    const V pixel = hn::Iota(D{}, 0) + splat(kTileWidth < Mesh::kCell ? x % Mesh::kCell : 0);
    const V node_bytes = hn::ShiftRight<4>(pixel) * splat(0x0202) + splat(0x0100);
    const V share = (pixel & splat(Mesh::kCell - 1)) * splat(kCellStep);
    const V above = hn::LoadDup128(D{}, nodes);
    const V below = hn::LoadDup128(D{}, nodes + columns);
    const V first = along(above, node_bytes, share);
    now = hn::ShiftLeft<4>(first - splat(extent.least * (1 << kBits))) + splat(8);  // Rounds.
    step = along(below, node_bytes, share) - first;
  }

  static HWY_INLINE V along(V nodes, V node_bytes, V share) {
    const V left = hn::TableLookupBytes(nodes, node_bytes);
    const V right = hn::TableLookupBytes(nodes, node_bytes + splat(0x0202));
    return left + hn::MulFixedPoint15(right - left, share);
  }
};

#if HWY_TARGET == HWY_AVX3_DL

// One window of 64 bytes serves the whole tile.
constexpr int kWindowPixels = kTileWidth;
HWY_INLINE V windows(const std::uint8_t* source) { return V{_mm512_loadu_si512(source)}; }
HWY_INLINE V pick(V window, V bytes) { return V{_mm512_permutexvar_epi8(bytes.raw, window.raw)}; }

/// Six bits of each lane, from bit kFirst, in both its bytes. The bits above them are arbitrary.
template <int kFirst>
HWY_INLINE V in_both_bytes(V lanes) {
  const auto starts = _mm512_set1_epi64(0x3030'2020'1010'0000 + kFirst * 0x0101'0101'0101'0101);
  return V{_mm512_multishift_epi64_epi8(starts, lanes.raw)};
}

/// For `between_bytes`: 64 less the fraction, and the fraction.
HWY_INLINE V weights_of(V x) {
  return ((in_both_bytes<kFineBits - kBits>(x) & splat(0x3F3F)) ^ splat(0x3F)) + splat(1);
}

HWY_INLINE V whole_in_both_bytes(V x) { return in_both_bytes<kFineBits>(x); }

#else

constexpr int kWindowPixels = 8;

/// Gives each block of eight lanes the 16 bytes that start at its first pixel.
template <typename Tag = D>
HWY_INLINE hn::Vec<Tag> windows(const std::uint8_t* source) {
  constexpr std::size_t kPixels = hn::MaxLanes(Tag{});
  if constexpr (kPixels == kWindowPixels) {
    return hn::BitCast(Tag{}, hn::LoadU(hn::Repartition<std::uint8_t, Tag>{}, source));
  } else {
    using Half = hn::Half<Tag>;
    return hn::Combine(Tag{}, windows<Half>(source + kPixels / 2), windows<Half>(source));
  }
}

HWY_INLINE V pick(V window, V bytes) { return hn::TableLookupBytes(window, bytes); }

HWY_INLINE V weights_of(V x) {
  const V fraction = hn::ShiftRight<kFineBits - kBits>(x) & splat(0x3F);
  return hn::ShiftLeft<8>(fraction) - fraction + splat(1 << kBits);
}

HWY_INLINE V whole_in_both_bytes(V x) {
  const V high_bytes = hn::Iota(D{}, 0) * splat(0x0202) + splat(0x0101);
  return hn::TableLookupBytes(hn::ShiftRight<kFineBits - 8>(x), high_bytes & splat(0x0F0F));
}

#endif

using TileBytes = hn::Rebind<std::uint8_t, D>;

/// Each heat is held at 255.
HWY_INLINE void store_rows(V upper, V lower, std::uint8_t* target, std::ptrdiff_t stride) {
#if HWY_TARGET == HWY_AVX2
  const auto both =
      _mm256_permute4x64_epi64(_mm256_packus_epi16(upper.raw, lower.raw), 0b11'01'10'00);
  _mm256_storeu2_m128i(reinterpret_cast<__m128i*>(target + stride),
                       reinterpret_cast<__m128i*>(target), both);
#else
  hn::StoreU(hn::DemoteTo(TileBytes{}, upper), TileBytes{}, target);
  hn::StoreU(hn::DemoteTo(TileBytes{}, lower), TileBytes{}, target + stride);
#endif
}

/// Where a tile is read and written.
struct TilePlace {
  const std::uint8_t* source;
  std::uint8_t* target;
  std::ptrdiff_t stride;
};

/// Writes all of a cell's rows. kSpread is `spread` where that is known to the compiler, else -1.
template <int kSpread, bool kGains>
HWY_INLINE void warp_tile(TilePlace place, Offsets dx, Offsets dy, int spread, HeatChange change) {
  auto [source, target, stride] = place;
  dx.now += hn::ShiftLeft<kFineBits>(hn::Iota(D{}, 0) & splat(kWindowPixels - 1));
  // Each row of the source serves several of the target, and loading it straddles cache lines.
  using Lanes = std::array<std::int16_t, kTileWidth>;  // GCC cannot make an array of NEON vectors.
  alignas(sizeof(V)) std::array<Lanes, Mesh::kCell + kDeepestSpread + 1> kept;
  const auto loaded = [&](int row) HWY_ATTR { return hn::Load(D{}, kept[row].data()); };
  const hn::Repartition<std::uint8_t, D> bytes;
  V any_heat = splat(0);
#pragma GCC unroll 20
  for (int row = 0; row <= Mesh::kCell + spread; ++row, source += stride) {
    const auto cooled =
        hn::SaturatedSub(hn::BitCast(bytes, windows(source)), hn::Set(bytes, change.cooling));
    hn::Store(hn::BitCast(D{}, cooled), D{}, kept[row].data());
    any_heat = any_heat | loaded(row);
  }
  if (hn::AllTrue(D{}, any_heat == splat(0))) {
    for (int row = 0; row < Mesh::kCell; ++row, target += stride)
      hn::StoreU(hn::Zero(TileBytes{}), TileBytes{}, target);
    return;
  }
  const auto next_row = [&](int row) HWY_ATTR {
    const V pair_bytes = whole_in_both_bytes(dx.now) + splat(0x0100);
    V upper = pick(loaded(row), pair_bytes);
    V lower = pick(loaded(row + 1), pair_bytes);
    for (int deeper = 1; deeper <= (kSpread < 0 ? spread : kSpread); ++deeper) {
      const auto reaches = dy.now > splat((deeper << kFineBits) - 1);
      const V next = pick(loaded(row + deeper + 1), pair_bytes);
      upper = hn::IfThenElse(reaches, lower, upper);
      lower = hn::IfThenElse(reaches, next, lower);
    }
    upper = between_bytes(upper, weights_of(dx.now));
    lower = between_bytes(lower, weights_of(dx.now));
    const V down = hn::ShiftLeft<15 - kFineBits>(dy.now) & splat(0x7E00);
    const V heat = hn::MulFixedPoint15(upper + hn::MulFixedPoint15(lower - upper, down),
                                       splat(0x8000 >> kBits));
    dx.now += dx.step;
    dy.now += dy.step;
    const auto gain = hn::BitCast(Unsigned{}, splat(change.gain << 8));
    return kGains ? heat + hn::BitCast(D{}, hn::MulHigh(hn::BitCast(Unsigned{}, heat), gain))
                  : heat;
  };
#pragma GCC unroll 1
  for (int row = 0; row < Mesh::kCell; row += 2, target += 2 * stride) {
    const V upper = next_row(row);
    store_rows(upper, next_row(row + 1), target, stride);
  }
}

/// The processor does not follow so many rows by itself. Each tile fetches its share of the next
/// row of tiles, in the order of their addresses, which memory serves fastest.
HWY_INLINE void fetch_share(const std::uint8_t* rows, int x) {
  constexpr int kRowsWithBorders = Mesh::kCell + 1;
  fetch_early(rows + std::ptrdiff_t{x} * kRowsWithBorders, kTileWidth * kRowsWithBorders);
}

template <bool kGains>
[[gnu::flatten]] void warp_cells(const Field& from, Field& to, const Mesh& mesh, HeatChange change,
                                 int y) {
  constexpr int kWidestSpread = kWindowPixels - 1;  // With the pixels and a neighbour, a window.
  const int columns = mesh.columns;
  const std::int16_t* across = &mesh.dx[mesh.node(0, y / Mesh::kCell)];
  const std::int16_t* down = &mesh.dy[mesh.node(0, y / Mesh::kCell)];
  const Extents widths{across, columns};
  const Extents depths{down, columns};
  const TilePlace first{from.row(y), to.row(y), from.stride()};
  for (int x = 0, width = from.width(); x < width; x += kTileWidth) {
    const int cell = x / Mesh::kCell;
    const Extent wide = widths[cell];
    const Extent deep = depths[cell];
    if (wide.spread > kWidestSpread || deep.spread > kDeepestSpread) {
      warp_block_scalar(from, to, mesh, change, {y, std::min(y + Mesh::kCell, to.height())}, x,
                        std::min(x + kTileWidth, width));
      continue;
    }
    const Offsets dx{across + cell, columns, x, wide};
    const Offsets dy{down + cell, columns, x, deep};
    const TilePlace place{first.source + deep.least * first.stride + x + wide.least,
                          first.target + x, first.stride};
    fetch_share(first.source + (Mesh::kCell + 2) * first.stride, x);
    fetch_share(first.target + Mesh::kCell * first.stride, x);
    switch (deep.spread) {
      case 0: warp_tile<0, kGains>(place, dx, dy, 0, change); break;
      case 1: warp_tile<1, kGains>(place, dx, dy, 1, change); break;
      case 2: warp_tile<2, kGains>(place, dx, dy, 2, change); break;
      default: warp_tile<-1, kGains>(place, dx, dy, deep.spread, change);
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
