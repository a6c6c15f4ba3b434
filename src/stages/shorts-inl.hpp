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
constexpr int kRun = 2 * kShortRun;  // As many bytes fill a vector.

HWY_INLINE S splat(int value) { return hn::Set(Shorts{}, static_cast<std::int16_t>(value)); }
/// To multiply by, and made before the loop. GCC would turn a product with a number that it knows
/// into several shifts and sums.
HWY_INLINE S factor(int value) {
  const volatile int unknown = value;
  return splat(unknown);
}
HWY_INLINE S widened(const Byte* bytes) {
  return hn::PromoteTo(Shorts{}, hn::LoadU(hn::Rebind<Byte, Shorts>{}, bytes));
}
/// Each is held between 0 and 255.
HWY_INLINE void store_narrowed(S values, Byte* bytes) {
  const hn::Rebind<Byte, Shorts> narrow;
  hn::StoreU(hn::DemoteTo(narrow, values), narrow, bytes);
}
#if HWY_TARGET == HWY_AVX2
HWY_INLINE __m256i narrowed_in_order(S first, S second) {
  return _mm256_permute4x64_epi64(_mm256_packus_epi16(first.raw, second.raw), 0b11'01'10'00);
}
#endif
/// Two runs at once, which AVX2 does for the price of one.
HWY_INLINE void store_narrowed(S first, S second, Byte* first_bytes, Byte* second_bytes) {
#if HWY_TARGET == HWY_AVX2
  _mm256_storeu2_m128i(reinterpret_cast<__m128i*>(second_bytes),
                       reinterpret_cast<__m128i*>(first_bytes), narrowed_in_order(first, second));
#else
  store_narrowed(first, first_bytes);
  store_narrowed(second, second_bytes);
#endif
}
HWY_INLINE void store_narrowed(S first, S second, Byte* bytes) {
#if HWY_TARGET == HWY_AVX2
  _mm256_storeu_si256(reinterpret_cast<__m256i*>(bytes), narrowed_in_order(first, second));
#else
  store_narrowed(first, second, bytes, bytes + kShortRun);
#endif
}
template <typename Vector>
HWY_INLINE U as_unsigned(Vector vector) {
  return hn::BitCast(Unsigned{}, vector);
}

HWY_INLINE S within(S value, int least, int most) {
  return hn::Min(hn::Max(value, splat(least)), splat(most));
}

HWY_INLINE S values_at(const SmoothMap::Row& row, std::ptrdiff_t x) {
  const S above = hn::LoadU(Shorts{}, row.above + x);
  return above + hn::MulFixedPoint15(hn::LoadU(Shorts{}, row.below + x) - above, splat(row.share));
}

}  // namespace emberscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
