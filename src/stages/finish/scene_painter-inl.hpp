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
#include "stages/fetch_early.hpp"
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
  bool lines;  ///< Whether its palettes are ColourLines.

  /// Each way of choosing them has a number below this.
  static constexpr std::size_t kKinds = 36;
  constexpr std::size_t kind() const {
    return colouring + 3 * finish + (coated ? 9 : 0) + (lines ? 18 : 0);
  }
  static constexpr Parts of_kind(std::size_t kind) {
    return {Colouring(kind % 3), Finish(kind / 3 % 3), kind / 9 % 2 == 1, kind >= 18};
  }
};

/// Colours the rows of one scene.
class ScenePainter {
 public:
  explicit ScenePainter(const SceneImage& scene)
      : scene_(scene), half_(scene.heat.size().halved()), first_(scene.colours) {
    if (scene.second) second_.emplace(scene.second->colours);
    if (scene.backdrop) behind_.emplace(scene.backdrop->colours);
    if (scene.ground) ground_.emplace(scene.ground->colours);
  }

  /// What `colours_at` reads of one row. As a value of its own, it stays in registers.
  struct Row {
    const Byte* heats;  ///< Or the tones of a coat.
    const Byte* heats_ahead;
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
      hwy::Prefetch(heats_ahead + x);
      return hn::LoadU(Bytes{}, heats + x);
    }

    HWY_INLINE Channels colours_at(int x) const {
      return kUsesLines && parts.lines ? colours_at<kUsesLines>(x, parts)
                                       : colours_at<false>(x, parts);
    }

    /// `known` equals `parts`. Where it is a constant, all its tests fall away.
    template <bool kLines>
    HWY_INLINE Channels colours_at(int x, Parts known) const {
      V heat = heat_at(x);
      if (known.finish == Parts::kShadedAndLit) {
        const V shade = enlarged(kShade, x);
        const V level = all_bytes(fixed::kUnshaded);
        heat = hn::SaturatedSub(hn::SaturatedAdd(heat, hn::SaturatedSub(shade, level)),
                                hn::SaturatedSub(level, shade));
      }
      const Channels colours = unlit<kLines>(heat, x, known);
      return known.finish != Parts::kUnlit ? colours + enlarged_colours(kLight, x) : colours;
    }

    template <bool kLines>
    HWY_INLINE Channels unlit(V heat, int x, Parts known) const {
      const auto finished = [&](auto own_at) HWY_ATTR {
        return known.coated ? coated(own_at, x) : by_channel(own_at);
      };
      if (known.coated && are_all(hn::LoadU(Bytes{}, lit + x), 0))
        return coated([](int) HWY_ATTR { return unpacked(all_bytes(0)); }, x);
      if (known.colouring == Parts::kDyed) {
        const V grey = in_bytes(first->colours_of<kLines>(heat)).green;
        const V over = hn::SaturatedSub(grey, all_bytes(128));
        const Shares dye{hn::Min(hn::SaturatedAdd(grey, grey), hn::Not(over + over))};
        const Wide white = unpacked(over + over);
        return finished([&](int channel) HWY_ATTR {
          return dye.of(unpacked(enlarged(kTint + channel, x))) + white;
        });
      }

      const ChannelTables* only = first;
      if (known.colouring == Parts::kTwoPalettes) {
        const V shares = hn::Load(Bytes{}, second_shares + x);
        if (are_all(shares, 255)) {
          only = second;
        } else if (!are_all(shares, 0)) {
          const Shares share{shares};
          const auto from = first->colours_of<kLines>(heat);
          const auto to = second->colours_of<kLines>(heat);
          return finished([&](int channel) HWY_ATTR {
            return share.between(from.wide(channel), to.wide(channel));
          });
        }
      }
      if (!known.coated && are_all(heat, 0)) return only->cold();
      const auto own = only->colours_of<kLines>(heat);
      if (!known.coated) return in_bytes(own);
      return coated([&](int channel) HWY_ATTR { return own.wide(channel); }, x);
    }

    template <typename OwnAt>
    HWY_INLINE Channels coated(OwnAt own_at, int x) const {
      const Shares own{hn::LoadU(Bytes{}, lit + x)};
      const Shares ground{hn::LoadU(Bytes{}, clear + x)};
      return by_channel([&](int channel) HWY_ATTR {
        const Wide shown = own.of(own_at(channel));
        return has_ground ? shown + ground.of(unpacked(enlarged(kGround + channel, x))) : shown;
      });
    }
  };

  Row row(int y) {
    const CoatRow coat =
        scene_.coat ? scene_.coat->row(scene_.heat, y, coat_room_) : CoatRow{scene_.heat.row(y)};
    Row row{coat.tone,
            scene_.heat.row(y + 2),
            &first_,
            nullptr,
            second_shares_.data(),
            nullptr,
            nullptr,
            coat.lit,
            coat.clear,
            {scene_.tint ? Parts::kDyed
             : second_   ? Parts::kTwoPalettes
                         : Parts::kOnePalette,
             scene_.lamp       ? Parts::kShadedAndLit
             : scene_.is_lit() ? Parts::kLit
                               : Parts::kUnlit,
             scene_.coat != nullptr, first_.is_lines() && (!second_ || second_->is_lines())},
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
    const S steepness = factor(5);
#pragma GCC unroll 2
    for (int x = 0, end = half_.width; x < end; x += kShortRun) {
      const S share = hn::ShiftRight<6>(values_at(shares, x));
      const S lean = steepness * (splat(fixed::kLeaningHeat) - widened(heats + x));
      const S leant = within(share + hn::MulHigh(share * (splat(255) - share), lean), 0, 255);
      hn::Store(hn::BitCast(Bytes{}, leant | hn::ShiftLeft<8>(leant)), Bytes{},
                &second_shares_[std::size_t{2} * x]);
    }
  }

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

  void light(int row, Enlarged& out) {
    if (behind_) look_up(*behind_, scene_.backdrop->heat, row);
    const bool glows = scene_.glow != nullptr;
    const auto light_by = [&]<bool kLamp, bool kBacked>() HWY_ATTR {
      glows ? find_light<kLamp, kBacked, true>(row) : find_light<kLamp, kBacked, false>(row);
    };
    if (scene_.lamp) {
      behind_ ? light_by.template operator()<true, true>()
              : light_by.template operator()<true, false>();
    } else {
      behind_ ? light_by.template operator()<false, true>()
              : light_by.template operator()<false, false>();
    }
    for (std::size_t plane = scene_.lamp ? kShade : kLight; plane < lit_.size(); ++plane)
      widen(lit_[plane], out.planes[plane]);
  }

  /// Fills `lit_`.
  template <bool kLamp, bool kBacked, bool kGlows>
  [[gnu::noinline]] void find_light(int row) {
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
    std::array<std::int16_t, 32> noises;  // They repeat.
    for (std::size_t x = 0; x < noises.size(); ++x)
      noises[x] = static_cast<std::int16_t>(fixed::dither_noise(static_cast<int>(x), row));

    const S glow_per_clearness = factor(fixed::kGlowPerClearness);
    for (std::size_t x = 0, end = half_.width; x < end; x += kShortRun) {
      fetch_early(heats_ahead + x, 1);
      if (kLamp) fetch_early(heights + 2 * rows + x, 1);
      const S heat = widened(heats + x);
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
  ChannelTables first_;
  std::optional<ChannelTables> second_;
  std::optional<ChannelTables> behind_;
  std::optional<ChannelTables> ground_;
  CoatRoom coat_room_;
  int second_row_ = -1;
  WideRow second_shares_;
  std::array<PaddedRow<Byte, kLargestField.width / 2>, 3> looked_up_;
  std::array<HalfRow, 4> lit_;        ///< The shade, then the added light.
  std::array<Enlarged, 2> enlarged_;  ///< An even row and an odd one.
};

}  // namespace emberscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
