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

#include "emberscope/stages/colour_lines.hpp"
#include "stages/finish/fixed_point.hpp"
#include "stages/warp/between_bytes-inl.hpp"
#include "stages/wide_bytes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace emberscope::HWY_NAMESPACE {

struct Channels {
  V blue;
  V green;
  V red;

  /// In the order of fixed::kChannels.
  HWY_INLINE Wide wide(int channel) const {
    return unpacked(channel == 0 ? blue : channel == 1 ? green : red);
  }
};

/// Finishes one channel before it starts the next, which so all stay in registers.
template <typename WideAt>
HWY_INLINE Channels by_channel(WideAt wide_at) {
  return {packed(wide_at(0)), packed(wide_at(1)), packed(wide_at(2))};
}

HWY_INLINE Channels operator+(const Channels& a, const Channels& b) {
  return {hn::SaturatedAdd(a.blue, b.blue), hn::SaturatedAdd(a.green, b.green),
          hn::SaturatedAdd(a.red, b.red)};
}

/// Only AVX2 gains by ColourLines. AVX-512 has a permute that is quicker still.
constexpr bool kUsesLines = HWY_TARGET == HWY_AVX2;

/// Each channel of the joints of ColourLines. The second 16 are XORed with the first.
using JointTables = std::array<std::array<Byte, 32>, 3>;

/// Where some heats lie on a palette's lines.
class LinePlaces {
 public:
  HWY_INLINE explicit LinePlaces(V heats) {
    static_assert(ColourLines::kHeatsApart == 1 << 3);
    const V line = hn::Min(hn::ShiftRight<3>(heats), all_bytes(30));
    const V along = heats - hn::BitCast(Bytes{}, hn::ShiftLeft<3>(as_unsigned(line)));
    ends_ = zipped(line, line + all_bytes(1));
    weights_ = zipped(all_bytes(ColourLines::kHeatsApart) - along, along);
  }

  HWY_INLINE Wide read(const std::array<Byte, 32>& joints) const {
    const V cool = hn::LoadDup128(Bytes{}, joints.data());
    const V hot = hn::LoadDup128(Bytes{}, joints.data() + 16);
    const auto between = [&](S ends, S weights) HWY_ATTR {
      const V index = hn::BitCast(Bytes{}, ends);
      const V pairs =
          hn::TableLookupBytes(cool, index) ^ hn::TableLookupBytesOr0(hot, index - all_bytes(16));
      return hn::MulFixedPoint15(between_bytes(hn::BitCast(Shorts{}, pairs), weights),
                                 splat(0x8000 / ColourLines::kHeatsApart));
    };
    return {between(ends_.front, weights_.front), between(ends_.back, weights_.back)};
  }

 private:
  Wide ends_;
  Wide weights_;
};

/// As Channels, but each is worked out as it is asked for.
struct ChannelsOnLines {
  LinePlaces places;
  const JointTables& joints;

  HWY_INLINE Wide wide(int channel) const { return places.read(joints[channel]); }
};

HWY_INLINE Channels in_bytes(const Channels& colours) { return colours; }
HWY_INLINE Channels in_bytes(const ChannelsOnLines& colours) {
  return by_channel([&](int channel) HWY_ATTR { return colours.wide(channel); });
}

/// A palette, laid out for this target's byte shuffles. Gathers are several times slower.
class ChannelTables {
 public:
  explicit ChannelTables(const Colours& colours) {
    const ColourLines lines{colours};
    is_lines_ = kUsesLines && lines.colours() == colours;
    for (std::size_t channel = 0; channel < tables_.size(); ++channel) {
      const auto part = fixed::kChannels[channel];
      const auto chain = [part](const auto& from, auto& to) {
        for (std::size_t i = 0; i < from.size(); ++i) {
          const Byte before = kChained && i % 128 >= 16 ? from[i - 16].*part : Byte{0};
          to[i] = static_cast<Byte>(from[i].*part ^ before);
        }
      };
      chain(colours, tables_[channel]);
      chain(lines.joints, joints_[channel]);
    }
  }

  bool is_lines() const { return is_lines_; }

  /// kLines only if `is_lines`.
  template <bool kLines>
  HWY_INLINE auto colours_of(V heats) const {
    if constexpr (kLines) {
      return ChannelsOnLines{LinePlaces{heats}, joints_};
    } else {
      return look_up(heats);
    }
  }

  HWY_INLINE Channels colours_of(V heats) const {
    return kUsesLines && is_lines_ ? in_bytes(colours_of<kUsesLines>(heats)) : look_up(heats);
  }

  Colour coldest() const { return {tables_[0][0], tables_[1][0], tables_[2][0]}; }

  HWY_INLINE Channels cold() const {
    return {all_bytes(tables_[0][0]), all_bytes(tables_[1][0]), all_bytes(tables_[2][0])};
  }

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
    const V half = hn::Set(Bytes{}, 128);
    const auto hot = hn::TestBit(heats, half);
    Channels sum{zero, zero, zero};
    if (!hn::AllTrue(Bytes{}, hot)) add_half(0, heats, sum);
    if (!hn::AllFalse(Bytes{}, hot)) add_half(128, heats ^ half, sum);
    return sum;
  }
#endif

  alignas(Field::kWidestVector) std::array<std::array<Byte, 256>, 3> tables_;
  JointTables joints_;
  bool is_lines_;
};

}  // namespace emberscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
