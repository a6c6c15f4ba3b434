// One scene of compose.cpp's picture, a vector at a time. Highway includes this for each target.

#if defined(EMBERSCOPE_SCENE_PAINTER) == defined(HWY_TARGET_TOGGLE)
#ifdef EMBERSCOPE_SCENE_PAINTER
#undef EMBERSCOPE_SCENE_PAINTER
#else
#define EMBERSCOPE_SCENE_PAINTER
#endif

#include <hwy/cache_control.h>

#include <utility>

#include "emberscope/stages/compose.hpp"
#include "stages/finish/channel_tables-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace emberscope::HWY_NAMESPACE {

/// Loops run on to a whole number of vectors, so there is room to spare.
template <typename Lane, std::size_t kLength>
struct alignas(Field::kWidestVector) PaddedRow
    : std::array<Lane, kLength + 3 * Field::kWidestVector> {};

/// Which of a scene's optional parts there are.
struct Parts {
  enum Colouring { kOnePalette, kTwoPalettes, kDyed };
  enum Finish { kUnlit, kLit, kShadedAndLit };

  Colouring colouring;
  Finish finish;
  bool coated;

  bool operator==(const Parts&) const = default;
};

/// Colours the rows of one scene.
class ScenePainter {
 public:
  explicit ScenePainter(const SceneImage& scene)
      : scene_(scene), half_(scene.heat.size().halved()), first_(scene.colours) {
    if (scene.second) second_.emplace(scene.second->colours);
    if (scene.backdrop) behind_.emplace(scene.backdrop->colours);
    if (scene.ground) ground_.emplace(scene.ground->colours);
    for (std::size_t x = 0; x < noise_.size(); ++x)
      noise_[x] = static_cast<std::int16_t>(fixed::dither_noise(static_cast<int>(x), 0));
  }

  /// What `colours_at` reads of one row. As a value of its own, it stays in registers.
  struct Row {
    const Byte* heats;
    std::ptrdiff_t stride;
    const ChannelTables* first;
    const ChannelTables* second;
    const Byte* second_shares;
    /// The planes of `Enlarged`, kPlane apart.
    const Byte* upper;
    const Byte* lower;
    const Byte* lit;  ///< This and the next are the coat's, or null.
    const Byte* clear;
    Parts parts;
    bool has_ground;

    HWY_INLINE V enlarged(std::ptrdiff_t plane, int x) const {
      return hn::AverageRound(hn::LoadU(Bytes{}, upper + plane * kPlane + x),
                              hn::LoadU(Bytes{}, lower + plane * kPlane + x));
    }

    HWY_INLINE Channels enlarged_colours(std::ptrdiff_t first_plane, int x) const {
      return {enlarged(first_plane, x), enlarged(first_plane + 1, x), enlarged(first_plane + 2, x)};
    }

    HWY_INLINE V heat_at(int x) const {
      hwy::Prefetch(heats + 2 * stride + x);
      return hn::LoadU(Bytes{}, heats + x);
    }

    HWY_INLINE Channels colours_at(int x) const { return colours_at(x, parts); }

    /// `known` equals `parts`. Where it is a constant, all its tests fall away.
    HWY_INLINE Channels colours_at(int x, Parts known) const {
      V heat = heat_at(x);
      if (known.finish == Parts::kShadedAndLit) {
        const V shade = enlarged(kShade, x);
        const V level = hn::Set(Bytes{}, fixed::kUnshaded);
        heat = hn::SaturatedSub(hn::SaturatedAdd(heat, hn::SaturatedSub(shade, level)),
                                hn::SaturatedSub(level, shade));
      }
      const Channels colours = known.coated ? coated(heat, x, known) : own_colours(heat, x, known);
      return known.finish != Parts::kUnlit ? colours + enlarged_colours(kLight, x) : colours;
    }

    HWY_INLINE Channels own_colours(V heat, int x, Parts known) const {
      if (known.colouring == Parts::kDyed) return dyed(first->colours_of(heat).green, x);
      return known.colouring == Parts::kOnePalette ? first->colours_of(heat)
                                                   : two_palettes(heat, x);
    }

    HWY_INLINE Channels dyed(V grey, int x) const {
      const V over = hn::SaturatedSub(grey, hn::Set(Bytes{}, 128));
      const Channels dark = share_of(enlarged_colours(kTint, x), hn::SaturatedAdd(grey, grey));
      if (hn::AllTrue(Bytes{}, over == hn::Zero(Bytes{}))) return dark;
      const V white = hn::Set(Bytes{}, 255);
      return mixed(dark, {white, white, white}, over + over);
    }

    HWY_INLINE Channels coated(V heat, int x, Parts known) const {
      const V zero = hn::Zero(Bytes{});
      const V own_share = hn::LoadU(Bytes{}, lit + x);
      const V ground_share = hn::LoadU(Bytes{}, clear + x);
      Channels colours{zero, zero, zero};
      if (!hn::AllTrue(Bytes{}, own_share == zero))
        colours = share_of(own_colours(heat, x, known), own_share);
      if (!has_ground || hn::AllTrue(Bytes{}, ground_share == zero)) return colours;
      return colours + share_of(enlarged_colours(kGround, x), ground_share);
    }

    HWY_INLINE Channels two_palettes(V heat, int x) const {
      const V share = hn::LoadU(Bytes{}, second_shares + x);
      if (hn::AllTrue(Bytes{}, share == hn::Zero(Bytes{}))) return first->colours_of(heat);
      if (hn::AllTrue(Bytes{}, share == hn::Set(Bytes{}, 255))) return second->colours_of(heat);
      return mixed(first->colours_of(heat), second->colours_of(heat), share);
    }
  };

  Row row(int y) {
    Row row{scene_.heat.row(y),
            scene_.heat.stride(),
            &first_,
            nullptr,
            second_shares_.data(),
            nullptr,
            nullptr,
            scene_.coat ? scene_.coat->lit.row(y) : nullptr,
            scene_.coat ? scene_.coat->clear.row(y) : nullptr,
            {scene_.tint ? Parts::kDyed
             : second_   ? Parts::kTwoPalettes
                         : Parts::kOnePalette,
             scene_.lamp       ? Parts::kShadedAndLit
             : scene_.is_lit() ? Parts::kLit
                               : Parts::kUnlit,
             scene_.coat != nullptr},
            ground_.has_value()};
    if (second_) {
      row.second = &*second_;
      find_second_shares(y / 2);
    }
    if (scene_.is_lit() || scene_.tint || row.has_ground) {
      row.upper = enlarged(y / 2);
      row.lower = enlarged(std::min((y + 1) / 2, half_.height - 1));
    }
    return row;
  }

 private:
  using WideRow = PaddedRow<Byte, kLargestField.width>;
  using HalfRow = PaddedRow<std::int16_t, kLargestField.width / 2>;
  static constexpr std::ptrdiff_t kPlane = sizeof(WideRow);

  // Where each part starts among the planes. A colour takes three.
  static constexpr int kShade = 0;
  static constexpr int kLight = 1;
  static constexpr int kTint = 4;
  static constexpr int kGround = 7;

  /// A half-size row's shade, added light, tint and ground, made twice as wide.
  struct Enlarged {
    std::array<WideRow, 10> planes;
    int row = -1;
  };

  void find_second_shares(int row) {
    if (std::exchange(second_row_, row) == row) return;
    const SmoothMap::Row shares = scene_.second->share.row(row);
    const Byte* heats = scene_.reduced->half().row(row);
    for (int x = 0, end = half_.width; x < end; x += kShortRun) {
      const S share = hn::ShiftRight<6>(values_at(shares, x));
      const S lean = splat(5) * (splat(fixed::kLeaningHeat) - widened(heats + x));
      const S leant = within(share + hn::MulHigh(share * (splat(255) - share), lean), 0, 255);
      hn::Store(paired(leant, leant), Bytes{}, &second_shares_[std::size_t{2} * x]);
    }
  }

  const Byte* enlarged(int row) {
    Enlarged& kept = enlarged_[row % 2];
    if (std::exchange(kept.row, row) == row) return kept.planes.front().data();
    if (scene_.is_lit()) {
      light(row);
      for (std::size_t plane = scene_.lamp ? kShade : kLight; plane < lit_.size(); ++plane)
        widen(lit_[plane], kept.planes[plane]);
    }
    if (ground_) look_up(*ground_, scene_.ground->heat.row(row));
    for (std::size_t i = 0; i < looked_up_.size(); ++i) {
      if (scene_.tint) widen(scene_.tint->channels[i].row(row), kept.planes[kTint + i]);
      if (ground_) widen(looked_up_[i].data(), kept.planes[kGround + i]);
    }
    return kept.planes.front().data();
  }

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

  /// Fills `lit_`.
  void light(int row) {
    const ReducedHeat& reduced = *scene_.reduced;
    const Byte* heats = reduced.half().row(row);
    const std::int16_t* heights = reduced.heights().row(row);
    const std::ptrdiff_t step = reduced.step();
    const std::ptrdiff_t rows = step * reduced.heights().stride();
    const std::optional<Lamp> lamp = scene_.lamp;
    const bool glows = scene_.glow != nullptr;
    const bool backed = behind_.has_value();
    std::array<SmoothMap::Row, 3> glow{};
    for (std::size_t i = 0; glows && i < glow.size(); ++i)
      glow[i] = scene_.glow->channels()[i].row(row);
    if (backed) look_up(*behind_, scene_.backdrop->heat.row(row));

    const S row_noise = splat(fixed::dither_noise(0, row));
    for (int x = 0, end = half_.width; x < end; x += kShortRun) {
      const S heat = widened(heats + x);
      const S clear = splat(255) - splat(3) * hn::Min(heat, splat(fixed::kOpaqueHeat));
      const S glow_share = splat(fixed::kGlowOnHot) + splat(fixed::kGlowPerClearness) * clear;
      const S noise = (hn::Load(Shorts{}, &noise_[x % noise_.size()]) + row_noise) & splat(31);
      S shine = splat(0);
      if (lamp && hn::AllTrue(Shorts{}, heat == splat(0))) {
        hn::Store(splat(fixed::kUnshaded), Shorts{}, &lit_[0][x]);
      } else if (lamp) {
        const Relief lit =
            relief(rise(heights + x, step), rise(heights + x, rows), *lamp, heat, clear);
        hn::Store(lit.shade, Shorts{}, &lit_[0][x]);
        shine = lit.shine;
      }
#pragma GCC unroll 3
      for (std::size_t i = 0; i < glow.size(); ++i) {
        S sum = noise;
        if (backed)
          sum += hn::MulHigh(hn::ShiftLeft<7>(widened(&looked_up_[i][x])), hn::ShiftLeft<6>(clear));
        if (glows) sum += hn::MulHigh(values_at(glow[i], x), glow_share);
        if (lamp) sum += hn::MulHigh(shine, splat(lamp->shine.*fixed::kChannels[i] << 6));
        hn::Store(hn::Min(hn::ShiftRight<5>(sum), splat(255)), Shorts{}, &lit_[i + 1][x]);
      }
    }
  }

  /// Fills `looked_up_`.
  void look_up(const ChannelTables& palette, const Byte* heats) {
    for (int x = 0, end = half_.width; x < end; x += kRun) {
      const auto [blue, green, red] = palette.colours_of(hn::LoadU(Bytes{}, heats + x));
      hn::Store(blue, Bytes{}, &looked_up_[0][x]);
      hn::Store(green, Bytes{}, &looked_up_[1][x]);
      hn::Store(red, Bytes{}, &looked_up_[2][x]);
    }
    for (auto& channel : looked_up_) channel[half_.width] = channel[half_.width - 1];
  }

  void widen(HalfRow& half, WideRow& wide) const {
    half[half_.width] = half[half_.width - 1];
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
  ChannelTables first_;
  std::optional<ChannelTables> second_;
  std::optional<ChannelTables> behind_;
  std::optional<ChannelTables> ground_;
  alignas(Field::kWidestVector) std::array<std::int16_t, 32> noise_;  ///< Of row 0, which repeats.
  int second_row_ = -1;
  WideRow second_shares_;
  std::array<PaddedRow<Byte, kLargestField.width / 2>, 3> looked_up_;
  std::array<HalfRow, 4> lit_;        ///< The shade, then the added light.
  std::array<Enlarged, 2> enlarged_;  ///< An even row and an odd one.
};

}  // namespace emberscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
