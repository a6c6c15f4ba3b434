// The parts of a scene that are worked out at half size: shade, added light, tint and ground.
// Highway includes this for each target.

#if defined(EMBERSCOPE_SOFT_ROWS) == defined(HWY_TARGET_TOGGLE)
#ifdef EMBERSCOPE_SOFT_ROWS
#undef EMBERSCOPE_SOFT_ROWS
#else
#define EMBERSCOPE_SOFT_ROWS
#endif

#include <utility>

#include "emberscope/stages/compose.hpp"
#include "stages/fetch_early.hpp"
#include "stages/finish/channel_tables-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace emberscope::HWY_NAMESPACE {

/// Loops run on to a whole number of vectors, so there is room to spare.
template <typename Lane, std::size_t kLength>
struct alignas(Field::kWidestVector) PaddedRow
    : std::array<Lane, kLength + 3 * Field::kWidestVector> {};

using WideRow = PaddedRow<Byte, kLargestField.width>;

/// Makes the half-size rows as they are asked for, and twice as wide. It keeps the last two.
class SoftRows {
 public:
  static constexpr std::ptrdiff_t kPlane = sizeof(WideRow);

  // Where each part starts among the planes. A colour takes three.
  static constexpr int kShade = 0;
  static constexpr int kLight = 1;
  static constexpr int kTint = 4;
  static constexpr int kGround = 7;

  explicit SoftRows(const SceneImage& scene)
      : scene_(scene), half_(scene.heat.size().halved()), find_light_(light_finder_for(scene)) {
    if (scene.backdrop) behind_.emplace(scene.backdrop->colours);
    if (scene.ground) ground_.emplace(scene.ground->colours);
  }

  /// The planes of a row, kPlane apart.
  const Byte* enlarged(int row) {
    Enlarged& kept = enlarged_[row % 2];
    if (std::exchange(kept.row, row) == row) return kept.planes.front().data();
    if (scene_.is_lit()) light(row, kept);
    if (ground_) look_up(*ground_, scene_.ground->heat, row);
    for (std::size_t i = 0; i < looked_up_.size(); ++i) {
      if (scene_.tint) {
        const Plane<Byte>& channel = scene_.tint->channels[i];
        fetch_early(channel.row(row + 1), half_.width);
        widen(channel.row(row), kept.planes[kTint + i]);
      }
      if (ground_) widen(looked_up_[i].data(), kept.planes[kGround + i]);
    }
    return kept.planes.front().data();
  }

 private:
  using HalfRow = PaddedRow<std::int16_t, kLargestField.width / 2>;

  struct Enlarged {
    std::array<WideRow, 10> planes;
    int row = -1;
  };

  /// The dither repeats both ways.
  alignas(Field::kWidestVector) static constexpr auto kNoises = [] {
    std::array<std::array<std::int16_t, 32>, 32> noises{};
    for (int y = 0; y < 32; ++y) {
      for (int x = 0; x < 32; ++x)
        noises[y][x] = static_cast<std::int16_t>(fixed::dither_noise(x, y));
    }
    return noises;
  }();

  struct Relief {
    S shade;
    S shine;
  };

  static HWY_INLINE S rise(const std::int16_t* height, std::ptrdiff_t step) {
    return hn::ShiftLeft<4>(within(
        hn::LoadU(Shorts{}, height + step) - hn::LoadU(Shorts{}, height - step), -2000, 2000));
  }

  static HWY_INLINE S tilt(S slope) {
    const S steep = hn::ShiftLeft<4>(within(slope, -1023, 1023));
    return hn::ShiftLeft<2>(hn::MulHigh(steep, splat(32'767) - hn::Abs(steep)));
  }

  static HWY_INLINE Relief relief(S right, S down, const Lamp& lamp, S heat, S clear) {
    const S facing = tilt(hn::MulHigh(right, splat(lamp.x)) + hn::MulHigh(down, splat(lamp.y)));
    const S aside = tilt(hn::MulHigh(down, splat(lamp.x)) - hn::MulHigh(right, splat(lamp.y)));
    const S aside_square = hn::MulHigh(aside, aside);
    const S tone = hn::ShiftRight<1>(facing) - hn::MulHigh(facing, facing) - aside_square;
    const S off_highlight = facing - splat(fixed::kHighlightTilt);
    const S miss = hn::MulHigh(off_highlight, off_highlight) + hn::ShiftRight<1>(aside_square);
    const S near = splat(24) * hn::Max(splat(fixed::kHighlightSquare) - miss, splat(0));
    const S square = hn::ShiftLeft<1>(hn::MulHigh(near, near));
    return {hn::Max(splat(fixed::kUnshaded) + hn::MulHigh(hn::ShiftLeft<2>(heat), tone), splat(0)),
            hn::ShiftLeft<2>(
                hn::MulHigh(hn::MulHigh(square, square), hn::ShiftLeft<7>(splat(255) - clear)))};
  }

  using LightFinder = void (SoftRows::*)(int);

  template <bool kLamp, bool kBacked>
  static LightFinder light_finder(bool glows) {
    return glows ? &SoftRows::find_light<kLamp, kBacked, true>
                 : &SoftRows::find_light<kLamp, kBacked, false>;
  }

  static LightFinder light_finder_for(const SceneImage& scene) {
    const bool glows = scene.glow != nullptr;
    if (scene.lamp)
      return scene.backdrop ? light_finder<true, true>(glows) : light_finder<true, false>(glows);
    return scene.backdrop ? light_finder<false, true>(glows) : light_finder<false, false>(glows);
  }

  void light(int row, Enlarged& out) {
    if (behind_) look_up(*behind_, scene_.backdrop->heat, row);
    (this->*find_light_)(row);
    for (std::size_t plane = scene_.lamp ? kShade : kLight; plane < lit_.size(); ++plane)
      widen(lit_[plane], out.planes[plane]);
  }

  /// Fills `lit_`.
  template <bool kLamp, bool kBacked, bool kGlows>
  void find_light(int row) {
    const ReducedHeat& reduced = *scene_.reduced;
    const Byte* heats = reduced.half().row(row);
    const Byte* heats_ahead = reduced.half().row(row + 2);
    const std::int16_t* heights = reduced.heights().row(row);
    const std::ptrdiff_t step = reduced.step();
    const std::ptrdiff_t rows = step * reduced.heights().stride();
    const std::optional<Lamp> lamp = scene_.lamp;
    std::array<SmoothMap::Row, 3> glow{};
    for (std::size_t i = 0; kGlows && i < glow.size(); ++i) {
      glow[i] = scene_.glow->channels()[i].row(row);
      glow[i].share = glow[0].share;  // As it is. Knowing so saves two registers.
    }
    const auto& noises = kNoises[row % kNoises.size()];

    const S glow_per_clearness = factor(fixed::kGlowPerClearness);
    for (std::size_t x = 0, end = half_.width; x < end; x += kShortRun) {
      fetch_early(heats_ahead + x, 1);
      if (kLamp) fetch_early(heights + 2 * rows + x, 1);
      const S heat = widened(heats + x);
      static_assert(3 * fixed::kOpaqueHeat == 255);
      const S clear = hn::BitCast(
          Shorts{}, hn::SaturatedSub(as_unsigned(splat(255)), as_unsigned(heat + heat + heat)));
      const S glow_share = splat(fixed::kGlowOnHot) + glow_per_clearness * clear;
      const S noise = hn::LoadU(Shorts{}, &noises[x % noises.size()]);
      S shine = splat(0);
      if (kLamp && hn::AllTrue(Shorts{}, heat == splat(0))) {
        hn::Store(splat(fixed::kUnshaded), Shorts{}, &lit_[0][x]);
      } else if (kLamp) {
        const Relief lit =
            relief(rise(heights + x, step), rise(heights + x, rows), *lamp, heat, clear);
        hn::Store(lit.shade, Shorts{}, &lit_[0][x]);
        shine = lit.shine;
      }
#pragma GCC unroll 3
      for (std::size_t i = 0; i < glow.size(); ++i) {
        S sum = noise;
        if (kBacked)
          sum += hn::MulHigh(hn::ShiftLeft<7>(widened(&looked_up_[i][x])), hn::ShiftLeft<6>(clear));
        if (kGlows) sum += hn::MulHigh(values_at(glow[i], x), glow_share);
        if (kLamp) sum += hn::MulHigh(shine, splat(lamp->shine.*fixed::kChannels[i] << 6));
        hn::Store(hn::Min(hn::ShiftRight<5>(sum), splat(255)), Shorts{}, &lit_[i + 1][x]);
      }
    }
  }

  /// Fills `looked_up_`.
  void look_up(const ChannelTables& palette, const Field& field, int row) {
    const Byte* heats = field.row(row);
    const Byte* ahead = field.row(row + 2);
    for (int x = 0, end = half_.width; x < end; x += kRun) {
      fetch_early(ahead + x, 1);
      const auto [blue, green, red] = palette.colours_of(hn::LoadU(Bytes{}, heats + x));
      hn::Store(blue, Bytes{}, &looked_up_[0][x]);
      hn::Store(green, Bytes{}, &looked_up_[1][x]);
      hn::Store(red, Bytes{}, &looked_up_[2][x]);
    }
    for (auto& channel : looked_up_) channel[half_.width] = channel[half_.width - 1];
  }

  void widen(HalfRow& half, WideRow& wide) const {
    half[half_.width] = half[half_.width - 1];
#pragma GCC unroll 4
    for (int x = 0, end = half_.width; x < end; x += kShortRun) {
      const U even = as_unsigned(hn::Load(Shorts{}, &half[x]));
      const U odd = hn::AverageRound(even, as_unsigned(hn::LoadU(Shorts{}, &half[x + 1])));
      hn::Store(hn::BitCast(Bytes{}, even | hn::ShiftLeft<8>(odd)), Bytes{},
                &wide[std::size_t{2} * x]);
    }
  }

  /// `half` has its last value once more.
  void widen(const Byte* half, WideRow& wide) const {
    for (int x = 0, end = half_.width; x < end; x += kRun) {
      const V even = hn::LoadU(Bytes{}, half + x);
      hn::StoreInterleaved2(even, hn::AverageRound(even, hn::LoadU(Bytes{}, half + x + 1)), Bytes{},
                            &wide[std::size_t{2} * x]);
    }
  }

  const SceneImage& scene_;
  Size half_;
  LightFinder find_light_;
  std::optional<ChannelTables> behind_;
  std::optional<ChannelTables> ground_;
  std::array<PaddedRow<Byte, kLargestField.width / 2>, 3> looked_up_;
  std::array<HalfRow, 4> lit_;        ///< The shade, then the added light.
  std::array<Enlarged, 2> enlarged_;  ///< An even row and an odd one.
};

}  // namespace emberscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
