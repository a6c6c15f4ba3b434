// Mostly plain loops, which the compiler vectorises for each target. The scalar one is the
// definition.

#include "emberscope/stages/dye.hpp"

#include <algorithm>
#include <numbers>

#include "stages/bands.hpp"
#include "stages/fetch_early.hpp"
#include "stages/finish/fixed_point.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "stages/dye/dye_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "stages/shorts-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace emberscope::HWY_NAMESPACE {

using DyeRows = std::array<const std::uint8_t*, kDyes>;

/// Dyes are mixed in runs of so many pixels, and most runs of some scenes have none.
constexpr int kDyeRun = Field::kWidestVector;
using TintRun = std::array<std::array<Byte, kDyeRun>, 3>;

/// The shares of the second and the third dye, in 32,768ths.
template <bool kFlat>
HWY_INLINE void find_shares(DyeRows dyes, std::int16_t* HWY_RESTRICT seconds,
                            std::int16_t* HWY_RESTRICT thirds) {
  // High powers keep colours pure until they meet on equal terms.
  const auto weight = [](float amount) {
    const float square = amount * amount;
    const float fourth = square * square;
    return kFlat ? fourth * fourth * fourth : fourth;
  };
  for (int x = 0; x < kDyeRun; ++x) {
    const float first = weight(real(dyes[0][x]) + 4);  // Heat without dye has the first.
    const float second = weight(real(dyes[1][x]) + 1);
    const float third = weight(real(dyes[2][x]) + 1);
    const float scale = 32'767 / (first + second + third);
    seconds[x] = static_cast<std::int16_t>(second * scale);
    thirds[x] = static_cast<std::int16_t>(third * scale);
  }
}

HWY_INLINE void mix_run(DyeRows dyes, const DyeColours& seen, TintRun& mixed) {
  std::array<std::int16_t, kDyeRun> seconds;
  std::array<std::int16_t, kDyeRun> thirds;
  seen.flat ? find_shares<true>(dyes, seconds.data(), thirds.data())
            : find_shares<false>(dyes, seconds.data(), thirds.data());
#pragma GCC unroll 3
  for (std::size_t channel = 0; channel < mixed.size(); ++channel) {
    const auto level = [&](int dye) { return seen.colours[dye].*fixed::kChannels[channel]; };
    const S first = splat(level(0));
    const S to_second = splat(level(1) - level(0));
    const S to_third = splat(level(2) - level(0));
    const auto mix_at = [&](int x) HWY_ATTR {
      return first + hn::MulFixedPoint15(to_second, hn::LoadU(Shorts{}, &seconds[x])) +
             hn::MulFixedPoint15(to_third, hn::LoadU(Shorts{}, &thirds[x]));
    };
    for (int x = 0; x < kDyeRun; x += kRun)
      store_narrowed(mix_at(x), mix_at(x + kShortRun), &mixed[channel][x]);
  }
}

HWY_INLINE bool has_dye(DyeRows dyes) {
  Byte any = 0;
  for (int x = 0; x < kDyeRun; ++x) any |= static_cast<Byte>(dyes[0][x] | dyes[1][x] | dyes[2][x]);
  return any != 0;
}

[[gnu::flatten]] void mix_tint(const Dyes& dyes, const DyeColours seen, Tint& tint, Rows band) {
  constexpr std::array<Byte, kDyeRun> kNoDye{};
  TintRun undyed;
  mix_run({kNoDye.data(), kNoDye.data(), kNoDye.data()}, seen, undyed);
  TintRun dyed;
  const int width = dyes[0].width();
  for (int y = band.first; y < band.end; ++y) {
    const DyeRows rows{dyes[0].row(y), dyes[1].row(y), dyes[2].row(y)};
    const std::array out{tint.channels[0].row(y), tint.channels[1].row(y), tint.channels[2].row(y)};
    for (const Field& dye : dyes) fetch_early(dye.row(y + 1), width);
    for (int x = 0; x < width; x += kDyeRun) {
      const DyeRows run{rows[0] + x, rows[1] + x, rows[2] + x};
      const bool mixes = has_dye(run);
      if (mixes) mix_run(run, seen, dyed);
      for (std::size_t channel = 0; channel < out.size(); ++channel) {
        const auto& levels = (mixes ? dyed : undyed)[channel];
        x + kDyeRun <= width ? std::ranges::copy(levels, out[channel] + x).out
                             : std::copy_n(levels.begin(), width - x, out[channel] + x);
      }
    }
  }
}

void copy_tint(const Dyes& dyes, Tint& tint) {
  for (int channel = 0; channel < kDyes; ++channel) {
    for (int y = 0; y < dyes[0].height(); ++y) {
      const DyeRows rows{dyes[0].row(y), dyes[1].row(y), dyes[2].row(y)};
      const std::uint8_t* own = rows[channel];
      std::uint8_t* HWY_RESTRICT out = tint.channels[channel].row(y);
      for (int x = 0, end = dyes[0].width(); x < end; ++x) {
        const std::uint8_t most = std::max(std::max(rows[0][x], rows[1][x]), rows[2][x]);
        out[x] = static_cast<std::uint8_t>(255 * real(own[x] + 2) / real(most + 2));
      }
    }
  }
}

/// The weights are in 64ths: of a dye itself, of the one before it and of the one after it.
void turn_row(std::uint8_t* HWY_RESTRICT first, std::uint8_t* HWY_RESTRICT second,
              std::uint8_t* HWY_RESTRICT third, int width, std::array<std::int16_t, 3> weights) {
  const auto turned = [weights](std::int16_t own, std::int16_t before, std::int16_t after) {
    const auto sum =
        static_cast<std::int16_t>(own * weights[0] + before * weights[1] + after * weights[2] + 32);
    return static_cast<std::uint8_t>(
        std::clamp<std::int16_t>(static_cast<std::int16_t>(sum >> 6), 0, 255));
  };
  for (int x = 0; x < width; ++x) {
    const std::int16_t a = first[x];
    const std::int16_t b = second[x];
    const std::int16_t c = third[x];
    first[x] = turned(a, c, b);
    second[x] = turned(b, a, c);
    third[x] = turned(c, b, a);
  }
}

/// `share` is in 256ths.
void pour_row(const Colour* HWY_RESTRICT pixels, int width, int share, Field& heat, Dyes& dyes,
              int left, int y) {
  const auto poured = [share](std::uint8_t old, std::uint8_t fresh, std::uint8_t alpha) {
    // A clear pixel leaves what is there. The colours are multiplied by their alpha.
    return static_cast<std::uint8_t>(old +
                                     (((fresh - (old * (alpha + 1) >> 8)) * share + 128) >> 8));
  };
  for (int channel = 0; channel < kDyes; ++channel) {
    std::uint8_t* HWY_RESTRICT out = dyes[channel].row(y) + left;
    const auto part = fixed::kChannels[channel];
    for (int x = 0; x < width; ++x) out[x] = poured(out[x], pixels[x].*part, pixels[x].alpha);
  }
  for (int row = 2 * y; row < std::min(2 * y + 2, heat.height()); ++row) {
    std::uint8_t* HWY_RESTRICT out = heat.row(row) + std::ptrdiff_t{2} * left;
    for (std::ptrdiff_t x = 0; x < width; ++x) {
      const std::uint8_t most = std::max(std::max(pixels[x].blue, pixels[x].green), pixels[x].red);
      out[2 * x] = poured(out[2 * x], most, pixels[x].alpha);
      out[2 * x + 1] = poured(out[2 * x + 1], most, pixels[x].alpha);
    }
    heat.clear_overrun(row);
  }
}

}  // namespace emberscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace emberscope {

HWY_EXPORT(mix_tint);
HWY_EXPORT(copy_tint);
HWY_EXPORT(turn_row);
HWY_EXPORT(pour_row);

Dyes no_dyes(Size field) {
  return {Field{field.halved()}, Field{field.halved()}, Field{field.halved()}};
}

std::array<float, kDyes> dye_shares(float dye) {
  std::array<float, kDyes> shares{};
  for (int i = 0; i < kDyes; ++i) {
    const float away = kDyes * std::abs(off_whole((dye - real(i)) / kDyes));
    shares[i] = std::sqrt(std::sqrt(saturate(1 - away)));  // They are seen by their fourth powers.
  }
  return shares;
}

void turn_dyes(Dyes& dyes, float turns) {
  // A rotation about the even mix.
  const auto weight = [turns](float place) {
    return static_cast<std::int16_t>(round_to_int(64 * (1 + 2 * cosine(turns - place)) / 3));
  };
  const std::int16_t before = weight(1.0F / 3);
  const std::int16_t after = weight(-1.0F / 3);
  const std::array weights{static_cast<std::int16_t>(64 - before - after), before, after};
  for (int y = 0; y < dyes[0].height(); ++y) {
    HWY_DYNAMIC_DISPATCH(turn_row)
    (dyes[0].row(y), dyes[1].row(y), dyes[2].row(y), dyes[0].width(), weights);
  }
}

void pour(const Picture& picture, float share, Field& heat, Dyes& dyes) {
  const int left = (dyes[0].width() - picture.size.width) / 2;
  const int top = (dyes[0].height() - picture.size.height) / 2;
  for (int y = 0; y < picture.size.height; ++y) {
    HWY_DYNAMIC_DISPATCH(pour_row)
    (picture.row(y), picture.size.width, round_to_int(256 * saturate(share)), heat, dyes, left,
     top + y);
  }
}

Tint::Tint(Size field)
    : channels{{{field.halved(), 1}, {field.halved(), 1}, {field.halved(), 1}}} {}

void Tint::mix(const Dyes& dyes, const DyeColours& colours) {
  in_bands(dyes[0].size(), [&](Rows rows) {
    HWY_DYNAMIC_DISPATCH(mix_tint)(dyes, colours, *this, rows);
  });
  for (Plane<std::uint8_t>& channel : channels) channel.extend_edges();
}

void Tint::copy(const Dyes& dyes) {
  HWY_DYNAMIC_DISPATCH(copy_tint)(dyes, *this);
  for (Plane<std::uint8_t>& channel : channels) channel.extend_edges();
}

}  // namespace emberscope
#endif
