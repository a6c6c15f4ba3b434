// Vectors of 16-bit lanes, for loops in which the compiler would go over to 32. All of this also
// builds for the scalar target. Highway includes it for each target.

#if defined(EMBERSCOPE_SHORTS) == defined(HWY_TARGET_TOGGLE)
#ifdef EMBERSCOPE_SHORTS
#undef EMBERSCOPE_SHORTS
#else
#define EMBERSCOPE_SHORTS
#endif

#include <hwy/highway.h>

#include "emberscope/stages/smooth_map.hpp"

HWY_BEFORE_NAMESPACE();
namespace emberscope::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Byte = std::uint8_t;
using Shorts = hn::CappedTag<std::int16_t, Field::kWidestVector / 2>;
using Unsigned = hn::RebindToUnsigned<Shorts>;
using S = hn::Vec<Shorts>;
using U = hn::Vec<Unsigned>;
constexpr int kShortRun = static_cast<int>(hn::MaxLanes(Shorts{}));

HWY_INLINE S splat(int value) { return hn::Set(Shorts{}, static_cast<std::int16_t>(value)); }
HWY_INLINE S widened(const Byte* bytes) {
  return hn::PromoteTo(Shorts{}, hn::LoadU(hn::Rebind<Byte, Shorts>{}, bytes));
}
/// Each is held between 0 and 255.
HWY_INLINE void store_narrowed(S values, Byte* bytes) {
  const hn::Rebind<Byte, Shorts> narrow;
  hn::StoreU(hn::DemoteTo(narrow, values), narrow, bytes);
}
template <typename Vector>
HWY_INLINE U as_unsigned(Vector vector) {
  return hn::BitCast(Unsigned{}, vector);
}

HWY_INLINE S within(S value, int least, int most) {
  return hn::Min(hn::Max(value, splat(least)), splat(most));
}

/// `share` is in 255ths.
HWY_INLINE S share_of(S value, S share) {
  return hn::BitCast(Shorts{}, hn::ShiftRight<8>(as_unsigned(value * share + splat(255))));
}

HWY_INLINE S values_at(const SmoothMap::Row& row, int x) {
  const S above = hn::LoadU(Shorts{}, row.above + x);
  const S change = hn::LoadU(Shorts{}, row.below + x) - above;
  return above + hn::MulHigh(change + change, splat(row.share));
}

}  // namespace emberscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
