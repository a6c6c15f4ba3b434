#include <bit>

#include "emberscope/stages/colour.hpp"
#include "stages/bands.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "stages/colour/colourise_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace emberscope::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Bytes = hn::CappedTag<std::uint8_t, Field::kWidestVector>;
using V = hn::Vec<Bytes>;
constexpr int kRun = static_cast<int>(hn::MaxLanes(Bytes{}));

HWY_INLINE void look_up(const std::uint8_t* heats, int count, const Colours& colours, Colour* out) {
  for (int i = 0; i < count; ++i) out[i] = colours[heats[i]];
}

#if HWY_TARGET == HWY_AVX3_DL

/// Holds the palette in twelve registers, and looks up 64 heats with byte permutes.
class Painter {
 public:
  explicit Painter(const Colours& colours) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(colours.data());
    for (std::size_t quarter = 0; quarter < 4; ++quarter) {
      V alpha;
      hn::LoadInterleaved4(Bytes{}, bytes + quarter * 4 * kRun, blue_[quarter], green_[quarter],
                           red_[quarter], alpha);
    }
  }

  HWY_INLINE void paint(const std::uint8_t* heats, Colour* out) const {
    // Interleaving works within blocks of 16 bytes, so the heats are dealt out to suit it first.
    const hn::Repartition<std::uint32_t, Bytes> words;
    alignas(64) static constexpr std::array<std::int32_t, 16> kDeal{0, 4, 8,  12, 1, 5, 9,  13,
                                                                    2, 6, 10, 14, 3, 7, 11, 15};
    const V dealt =
        hn::BitCast(Bytes{}, hn::TableLookupLanes(hn::BitCast(words, hn::LoadU(Bytes{}, heats)),
                                                  hn::SetTableIndices(words, kDeal.data())));
    const V blue = channel(blue_, dealt);
    const V green = channel(green_, dealt);
    const V red = channel(red_, dealt);
    const V alpha = hn::Set(Bytes{}, 255);
    store(hn::InterleaveLower(Bytes{}, blue, green), hn::InterleaveLower(Bytes{}, red, alpha), out);
    store(hn::InterleaveUpper(Bytes{}, blue, green), hn::InterleaveUpper(Bytes{}, red, alpha),
          out + kRun / 2);
  }

 private:
  using Plane = std::array<V, 4>;

  // Highway 1.0 has no portable name for a permute across two vectors.
  static HWY_INLINE V channel(const Plane& plane, V heats) {
    const V cool{_mm512_permutex2var_epi8(plane[0].raw, heats.raw, plane[1].raw)};
    const V hot{_mm512_permutex2var_epi8(plane[2].raw, heats.raw, plane[3].raw)};
    return hn::IfThenElse(hn::TestBit(heats, hn::Set(Bytes{}, 128)), hot, cool);
  }

  static HWY_INLINE void store(V blue_green, V red_alpha, Colour* out) {
    const hn::Repartition<std::uint16_t, Bytes> pairs;
    const auto low = hn::BitCast(pairs, blue_green);
    const auto high = hn::BitCast(pairs, red_alpha);
    auto* bytes = reinterpret_cast<std::uint8_t*>(out);
    hn::StoreU(hn::BitCast(Bytes{}, hn::InterleaveLower(pairs, low, high)), Bytes{}, bytes);
    hn::StoreU(hn::BitCast(Bytes{}, hn::InterleaveUpper(pairs, low, high)), Bytes{}, bytes + kRun);
  }

  Plane blue_;
  Plane green_;
  Plane red_;
};

#else

/// Gathers are no faster than plain look-ups, so the vectors only skip the runs of one heat.
class Painter {
 public:
  explicit Painter(const Colours& colours) : colours_(colours) {}

  HWY_INLINE void paint(const std::uint8_t* heats, Colour* out) const {
    if (hn::AllTrue(Bytes{}, hn::LoadU(Bytes{}, heats) == hn::Set(Bytes{}, heats[0]))) {
      std::fill_n(out, kRun, Colour{colours_[heats[0]]});
    } else {
      look_up(heats, kRun, colours_, out);
    }
  }

 private:
  const Colours& colours_;
};

#endif

void colourise_band(const Field& field, const Colours& colours, PictureView picture, Rows rows) {
  const Painter painter{colours};
  const int width = field.width();
  for (int y = rows.first; y < rows.end; ++y) {
    const std::uint8_t* heats = field.row(y);
    Colour* out = picture.pixels + y * picture.stride;
    // Stores that straddle cache lines are slow, and the picture's alignment is not ours to choose.
    const auto to_aligned = -std::bit_cast<std::uintptr_t>(out) % 64 / sizeof(Colour);
    int x = std::min(static_cast<int>(to_aligned), width);
    look_up(heats, x, colours, out);
    for (; x + kRun <= width; x += kRun) painter.paint(heats + x, out + x);
    look_up(heats + x, width - x, colours, out + x);
  }
}

}  // namespace emberscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace emberscope {

HWY_EXPORT(colourise_band);

void colourise(const Field& field, const Colours& colours, PictureView picture) {
  in_bands(field.size(), [&](Rows rows) {
    HWY_DYNAMIC_DISPATCH(colourise_band)(field, colours, picture, rows);
  });
}

}  // namespace emberscope
#endif
