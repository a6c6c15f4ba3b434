// Rows of pixels with their channels apart: how they are filled from a palette, and how they are
// written out. Highway includes this once for each target.

#if defined(EMBERSCOPE_CHANNEL_ROWS) == defined(HWY_TARGET_TOGGLE)
#ifdef EMBERSCOPE_CHANNEL_ROWS
#undef EMBERSCOPE_CHANNEL_ROWS
#else
#define EMBERSCOPE_CHANNEL_ROWS
#endif

#include <hwy/cache_control.h>
#include <hwy/highway.h>

#include <array>
#include <bit>

#include "stages/finish/pixel_rules.hpp"

HWY_BEFORE_NAMESPACE();
namespace emberscope::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using rules::Byte;
using Bytes = hn::CappedTag<Byte, Field::kWidestVector>;
using V = hn::Vec<Bytes>;
constexpr int kRun = static_cast<int>(hn::MaxLanes(Bytes{}));

/// Loops run on to a whole number of vectors, so there is room to spare.
struct alignas(Field::kWidestVector) ByteRow
    : std::array<Byte, kLargestField.width + 3 * Field::kWidestVector> {};
/// Blue, green and red.
using ChannelRows = std::array<ByteRow, 3>;

/// A palette, laid out for this target's byte shuffles. Gathers are several times slower.
class ChannelTables {
 public:
  explicit ChannelTables(const Colours& colours) {
    for (std::size_t channel = 0; channel < tables_.size(); ++channel) {
      for (std::size_t heat = 0; heat < colours.size(); ++heat) {
        const auto part = rules::kChannels[channel];
        const Byte before = kChained && heat % 128 >= 16 ? colours[heat - 16].*part : Byte{0};
        tables_[channel][heat] = static_cast<Byte>(colours[heat].*part ^ before);
      }
    }
  }

  /// Fetches early the heats that lie `ahead` bytes on.
  void look_up(const Byte* heats, int count, ChannelRows& out, std::ptrdiff_t ahead = 0) const {
    for (int x = 0; x < count; x += kRun) {
      hwy::Prefetch(heats + ahead + x);
      const auto [blue, green, red] = colours_of(hn::LoadU(Bytes{}, heats + x));
      hn::Store(blue, Bytes{}, &out[0][x]);
      hn::Store(green, Bytes{}, &out[1][x]);
      hn::Store(red, Bytes{}, &out[2][x]);
    }
  }

 private:
  struct Channels {
    V blue;
    V green;
    V red;
  };

  static constexpr bool kChained = HWY_TARGET != HWY_AVX3_DL && HWY_TARGET != HWY_SCALAR;

#if HWY_TARGET == HWY_AVX3_DL
  HWY_INLINE V permuted(const Byte* table, V heats) const {
    // Highway 1.0 has no portable name for a permute across two vectors.
    const V cool{_mm512_permutex2var_epi8(hn::Load(Bytes{}, table).raw, heats.raw,
                                          hn::Load(Bytes{}, table + 64).raw)};
    const V hot{_mm512_permutex2var_epi8(hn::Load(Bytes{}, table + 128).raw, heats.raw,
                                         hn::Load(Bytes{}, table + 192).raw)};
    return hn::IfThenElse(hn::TestBit(heats, hn::Set(Bytes{}, 128)), hot, cool);
  }

  HWY_INLINE Channels colours_of(V heats) const {
    return {permuted(tables_[0].data(), heats), permuted(tables_[1].data(), heats),
            permuted(tables_[2].data(), heats)};
  }
#elif HWY_TARGET == HWY_SCALAR
  HWY_INLINE Channels colours_of(V heats) const {
    const Byte heat = hn::GetLane(heats);
    return {hn::Set(Bytes{}, tables_[0][heat]), hn::Set(Bytes{}, tables_[1][heat]),
            hn::Set(Bytes{}, tables_[2][heat])};
  }
#else
  /// A shuffle reaches 16 entries, and gives 0 for a negative index. Each 16 are stored XORed with
  /// the 16 before, so XORing the shuffles up to a heat's own leaves its colour.
  HWY_INLINE void add_half(std::size_t first, V heats, Channels& sum) const {
    const hn::RebindToSigned<Bytes> with_sign;
    auto rest = hn::BitCast(with_sign, heats);
    for (std::size_t at = first; at < first + 128; at += 16) {
      const V index = hn::BitCast(Bytes{}, rest) & hn::Set(Bytes{}, 0x8F);
      sum.blue ^= hn::TableLookupBytesOr0(hn::LoadDup128(Bytes{}, &tables_[0][at]), index);
      sum.green ^= hn::TableLookupBytesOr0(hn::LoadDup128(Bytes{}, &tables_[1][at]), index);
      sum.red ^= hn::TableLookupBytesOr0(hn::LoadDup128(Bytes{}, &tables_[2][at]), index);
      rest = hn::SaturatedSub(rest, hn::Set(with_sign, 16));
    }
  }

  HWY_INLINE Channels colours_of(V heats) const {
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

inline void interleave(const ChannelRows& rows, int width, Colour* out) {
  if (width < kRun) {
    for (int x = 0; x < width; ++x) out[x] = {rows[0][x], rows[1][x], rows[2][x]};
    return;
  }
  const auto store = [&](int x) HWY_ATTR {
    hn::StoreInterleaved4(hn::LoadU(Bytes{}, &rows[0][x]), hn::LoadU(Bytes{}, &rows[1][x]),
                          hn::LoadU(Bytes{}, &rows[2][x]), hn::Set(Bytes{}, 255), Bytes{},
                          reinterpret_cast<Byte*>(out + x));
  };
  // Stores that straddle cache lines are slow, and the picture's alignment is not ours to choose.
  // So only the runs at both ends do, and they overlap the others.
  const auto aligned = static_cast<int>(-std::bit_cast<std::uintptr_t>(out) % 64 / sizeof(Colour)) % kRun;
  if (aligned > 0) store(0);
  for (int x = aligned; x + kRun < width; x += kRun) store(x);
  store(width - kRun);
}

}  // namespace emberscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
