// A vector of bytes in 16-bit lanes, where they can be multiplied. Highway includes this for each
// target.

#if defined(EMBERSCOPE_WIDE_BYTES) == defined(HWY_TARGET_TOGGLE)
#ifdef EMBERSCOPE_WIDE_BYTES
#undef EMBERSCOPE_WIDE_BYTES
#else
#define EMBERSCOPE_WIDE_BYTES
#endif

#include <hwy/highway.h>

#include <array>

#include "stages/shorts-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace emberscope::HWY_NAMESPACE {

using Bytes = hn::Repartition<Byte, Shorts>;
using V = hn::Vec<Bytes>;

HWY_INLINE V all_bytes(int value) { return hn::Set(Bytes{}, static_cast<Byte>(value)); }
HWY_INLINE bool are_all(V bytes, int value) {
  return hn::AllTrue(Bytes{}, bytes == all_bytes(value));
}

/// The first and the last eight bytes of each block of 16.
struct Wide {
  S front;
  S back;
};

HWY_INLINE Wide operator+(const Wide& a, const Wide& b) {
  return {a.front + b.front, a.back + b.back};
}
HWY_INLINE Wide operator-(const Wide& a, const Wide& b) {
  return {a.front - b.front, a.back - b.back};
}

HWY_INLINE Wide zipped(V low, V high) {
  return {hn::BitCast(Shorts{}, hn::InterleaveLower(Bytes{}, low, high)),
          hn::BitCast(Shorts{}, hn::InterleaveUpper(Bytes{}, low, high))};
}

HWY_INLINE Wide unpacked(V bytes) { return zipped(bytes, all_bytes(0)); }

/// Each is held between 0 and 255.
HWY_INLINE V packed(const Wide& values) {
  // Highway 1.0 cannot narrow two vectors into one.
#if HWY_TARGET == HWY_AVX3_DL
  return V{_mm512_packus_epi16(values.front.raw, values.back.raw)};
#elif HWY_TARGET == HWY_AVX2
  return V{_mm256_packus_epi16(values.front.raw, values.back.raw)};
#else
  const hn::Half<Bytes> half;
  return hn::Combine(Bytes{}, hn::DemoteTo(half, values.back), hn::DemoteTo(half, values.front));
#endif
}

/// The same for two runs of values, which stay in their order.
HWY_INLINE V narrowed(S first, S second) {
  std::array<Byte, kRun> bytes;
  store_narrowed(first, second, bytes.data());
  return hn::LoadU(Bytes{}, bytes.data());
}

/// Shares in 255ths, ready to multiply by, as fixed::scaled does.
class Shares {
 public:
  HWY_INLINE explicit Shares(V shares) : fine_(zipped(shares, shares)) {
    for (S* half : {&fine_.front, &fine_.back})
      *half = hn::BitCast(Shorts{}, hn::ShiftRight<1>(as_unsigned(*half)));
  }

  HWY_INLINE Wide of(const Wide& values) const {
    return {hn::MulFixedPoint15(values.front, fine_.front),
            hn::MulFixedPoint15(values.back, fine_.back)};
  }

  HWY_INLINE Wide between(const Wide& from, const Wide& to) const { return from + of(to - from); }

 private:
  Wide fine_;
};

}  // namespace emberscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
