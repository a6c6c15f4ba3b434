// What the warp and the view share. Highway includes this for each target.

#if defined(EMBERSCOPE_BETWEEN_BYTES) == defined(HWY_TARGET_TOGGLE)
#ifdef EMBERSCOPE_BETWEEN_BYTES
#undef EMBERSCOPE_BETWEEN_BYTES
#else
#define EMBERSCOPE_BETWEEN_BYTES
#endif

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace emberscope::HWY_NAMESPACE {

/// Between the low and the high byte of each 16-bit lane. The bytes of `weights` add up to 64.
/// From AVX2 on, they may be any, and have a sign.
template <typename Vector>
HWY_INLINE Vector between_bytes(Vector pair, Vector weights) {
  // Highway 1.0 has no portable name for multiplying bytes and adding them in pairs.
#if HWY_TARGET <= HWY_AVX2
  if constexpr (sizeof(Vector) == 64) {
    return Vector{_mm512_maddubs_epi16(pair.raw, weights.raw)};
  } else {
    return Vector{_mm256_maddubs_epi16(pair.raw, weights.raw)};
  }
#else
  namespace hn = hwy::HWY_NAMESPACE;
  const hn::DFromV<Vector> d;
  const Vector left = pair & hn::Set(d, 0xFF);
  const Vector right =
      hn::BitCast(d, hn::ShiftRight<8>(hn::BitCast(hn::RebindToUnsigned<decltype(d)>{}, pair)));
  return hn::ShiftLeft<6>(left) + (right - left) * hn::ShiftRight<8>(weights);
#endif
}

}  // namespace emberscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
