// However a picture is turned, a few neighbouring pixels read one 16-byte window on each of a few
// rows. So a load and a byte shuffle for each row replace the look-ups. Gathers are several times
// slower. Highway includes this for each target.

#if defined(EMBERSCOPE_BLOCK_READER) == defined(HWY_TARGET_TOGGLE)
#ifdef EMBERSCOPE_BLOCK_READER
#undef EMBERSCOPE_BLOCK_READER
#else
#define EMBERSCOPE_BLOCK_READER
#endif

#include <hwy/highway.h>

#include <type_traits>

#include "stages/shorts-inl.hpp"
#include "stages/warp/between_bytes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace emberscope::HWY_NAMESPACE {

/// One pixel a lane.
using Block = hn::CappedTag<std::int16_t, 16>;
using BlockBytes = hn::Repartition<Byte, Block>;
using B = hn::Vec<Block>;
constexpr int kBlockPixels = static_cast<int>(hn::MaxLanes(Block{}));
constexpr int kPlaceBits = 10;

HWY_INLINE B all(int value) { return hn::Set(Block{}, static_cast<std::int16_t>(value)); }

/// Someone's bytes, from a pixel that is taken for (0, 0).
struct Window {
  const Byte* start;
  std::ptrdiff_t stride;
};

/// Bilinear. `x` and `y` have kPlaceBits. The whole part of `x` is under 15, and that of `y` at
/// most `spread`, which is an int or a constant.
template <typename Spread>
HWY_INLINE B read_block(Window window, B x, B y, Spread spread) {
  const B left = hn::ShiftRight<kPlaceBits>(x);
  const B pair_bytes = (left | hn::ShiftLeft<8>(left)) + all(0x0100);
  const auto next_row = [&]() HWY_ATTR {
    const B bytes = hn::BitCast(Block{}, hn::LoadDup128(BlockBytes{}, window.start));
    window.start += window.stride;
    return hn::TableLookupBytes(bytes, pair_bytes);
  };
  // Of a pixel's two rows one is even and one is odd, so each row can replace only one.
  B even = next_row();
  B odd = next_row();
#pragma GCC unroll 4
  for (int row = 1; row <= spread; row += 2) {
    even = hn::IfThenElse(y > all((row << kPlaceBits) - 1), next_row(), even);
    if (row < spread) odd = hn::IfThenElse(y > all(((row + 1) << kPlaceBits) - 1), next_row(), odd);
  }
  const B right_share = hn::ShiftRight<kPlaceBits - 6>(x) & all(0x3F);
  const B weights = hn::ShiftLeft<8>(right_share) - right_share + all(64);
  even = between_bytes(even, weights);
  odd = between_bytes(odd, weights);
  // The odd row's share, negated so that a whole one fits.
  const B saw = hn::ShiftLeft<15 - kPlaceBits>(y) & all(0xFE00);
  const B share = hn::Min(saw, all(0) - saw);
  return hn::MulFixedPoint15(even + hn::MulFixedPoint15(even - odd, share), all(0x8000 >> 6));
}

/// Calls `work` with the spread or a little more, as a constant where it is small.
template <typename Work>
HWY_INLINE void with_spread(int spread, Work work) {
  switch (spread) {
    case 0:
    case 1: return work(std::integral_constant<int, 1>{});
    case 2: return work(std::integral_constant<int, 2>{});
    case 3:
    case 4: return work(std::integral_constant<int, 4>{});
    case 5:
    case 6: return work(std::integral_constant<int, 6>{});
    case 7:
    case 8: return work(std::integral_constant<int, 8>{});
    case 9:
    case 10: return work(std::integral_constant<int, 10>{});
    default: return work(spread);
  }
}

}  // namespace emberscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
