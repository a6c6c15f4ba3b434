// Vectors of pixels with their channels apart, and how a palette gives them. Highway includes this
// for each target.

#if defined(EMBERSCOPE_CHANNEL_TABLES) == defined(HWY_TARGET_TOGGLE)
#ifdef EMBERSCOPE_CHANNEL_TABLES
#undef EMBERSCOPE_CHANNEL_TABLES
#else
#define EMBERSCOPE_CHANNEL_TABLES
#endif

#include <hwy/highway.h>

#include <array>

#include "stages/finish/fixed_point.hpp"
#include "stages/shorts-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace emberscope::HWY_NAMESPACE {

using Bytes = hn::Repartition<Byte, Shorts>;
using V = hn::Vec<Bytes>;
constexpr int kRun = 2 * kShortRun;

// Bytes are multiplied in 16-bit lanes, the even and the odd ones apart, which needs no shuffle.
HWY_INLINE U evens(V bytes) { return as_unsigned(bytes) & hn::Set(Unsigned{}, 0xFF); }
HWY_INLINE U odds(V bytes) { return hn::ShiftRight<8>(as_unsigned(bytes)); }
HWY_INLINE V paired(S even, S odd) { return hn::BitCast(Bytes{}, even | hn::ShiftLeft<8>(odd)); }
HWY_INLINE V high_bytes(U even, U odd) {
  return hn::BitCast(Bytes{}, hn::OrAnd(hn::ShiftRight<8>(even), odd, hn::Set(Unsigned{}, 0xFF00)));
}

/// `share` is in 255ths.
HWY_INLINE V mixed(V from, V to, V share) {
  const V rest = hn::Not(share);
  const U round_up = hn::Set(Unsigned{}, 255);
  return high_bytes(evens(from) * evens(rest) + evens(to) * evens(share) + round_up,
                    odds(from) * odds(rest) + odds(to) * odds(share) + round_up);
}

struct Channels {
  V blue;
  V green;
  V red;
};

HWY_INLINE Channels operator+(const Channels& a, const Channels& b) {
  return {hn::SaturatedAdd(a.blue, b.blue), hn::SaturatedAdd(a.green, b.green),
          hn::SaturatedAdd(a.red, b.red)};
}

HWY_INLINE Channels mixed(const Channels& from, const Channels& to, V share) {
  return {mixed(from.blue, to.blue, share), mixed(from.green, to.green, share),
          mixed(from.red, to.red, share)};
}

/// `share` is in 255ths.
HWY_INLINE Channels share_of(const Channels& pixels, V share) {
  const V zero = hn::Zero(Bytes{});
  if (hn::AllTrue(Bytes{}, hn::Not(share) == zero)) return pixels;
  return mixed({zero, zero, zero}, pixels, share);
}

/// A palette, laid out for this target's byte shuffles. Gathers are several times slower.
class ChannelTables {
 public:
  explicit ChannelTables(const Colours& colours) {
    for (std::size_t channel = 0; channel < tables_.size(); ++channel) {
      for (std::size_t heat = 0; heat < colours.size(); ++heat) {
        const auto part = fixed::kChannels[channel];
        const Byte before = kChained && heat % 128 >= 16 ? colours[heat - 16].*part : Byte{0};
        tables_[channel][heat] = static_cast<Byte>(colours[heat].*part ^ before);
      }
    }
  }

  HWY_INLINE Channels colours_of(V heats) const { return look_up(heats); }

 private:
  static constexpr bool kChained = HWY_TARGET != HWY_AVX3_DL;

#if HWY_TARGET == HWY_AVX3_DL
  HWY_INLINE V permuted(const Byte* table, V heats) const {
    // Highway 1.0 has no portable name for a permute across two vectors.
    const V cool{_mm512_permutex2var_epi8(hn::Load(Bytes{}, table).raw, heats.raw,
                                          hn::Load(Bytes{}, table + 64).raw)};
    const V hot{_mm512_permutex2var_epi8(hn::Load(Bytes{}, table + 128).raw, heats.raw,
                                         hn::Load(Bytes{}, table + 192).raw)};
    return hn::IfThenElse(hn::TestBit(heats, hn::Set(Bytes{}, 128)), hot, cool);
  }

  HWY_INLINE Channels look_up(V heats) const {
    return {permuted(tables_[0].data(), heats), permuted(tables_[1].data(), heats),
            permuted(tables_[2].data(), heats)};
  }
#else
  static constexpr bool kX86Shuffles = HWY_TARGET <= HWY_SSSE3;  // They ignore bits 4 to 6.

  /// A shuffle reaches 16 entries, and gives 0 for a negative index. Each 16 are stored XORed with
  /// the 16 before, so XORing the shuffles up to a heat's own leaves its colour.
  HWY_INLINE void add_half(std::size_t first, V heats, Channels& sum) const {
    const hn::RebindToSigned<Bytes> with_sign;
    auto rest = hn::BitCast(with_sign, heats);
#pragma GCC unroll 2  // With more, GCC shuffles first and XORs last, and runs out of registers.
    for (std::size_t at = first; at < first + 128; at += 16) {
      V index = hn::BitCast(Bytes{}, rest);
      if constexpr (!kX86Shuffles) index &= hn::Set(Bytes{}, 0x8F);
      sum.blue ^= hn::TableLookupBytesOr0(hn::LoadDup128(Bytes{}, &tables_[0][at]), index);
      sum.green ^= hn::TableLookupBytesOr0(hn::LoadDup128(Bytes{}, &tables_[1][at]), index);
      sum.red ^= hn::TableLookupBytesOr0(hn::LoadDup128(Bytes{}, &tables_[2][at]), index);
      rest = hn::SaturatedSub(rest, hn::Set(with_sign, 16));
    }
  }

  HWY_INLINE Channels look_up(V heats) const {
    const V zero = hn::Zero(Bytes{});
    if (hn::AllTrue(Bytes{}, heats == zero)) {
      return {hn::Set(Bytes{}, tables_[0][0]), hn::Set(Bytes{}, tables_[1][0]),
              hn::Set(Bytes{}, tables_[2][0])};
    }
    const V half = hn::Set(Bytes{}, 128);
    const auto hot = hn::TestBit(heats, half);
    Channels sum{zero, zero, zero};
    if (!hn::AllTrue(Bytes{}, hot)) add_half(0, heats, sum);
    if (!hn::AllFalse(Bytes{}, hot)) add_half(128, heats ^ half, sum);
    return sum;
  }
#endif

  alignas(Field::kWidestVector) std::array<std::array<Byte, 256>, 3> tables_;
};

}  // namespace emberscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
