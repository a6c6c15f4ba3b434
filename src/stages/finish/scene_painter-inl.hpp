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
#include "stages/finish/soft_rows-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace emberscope::HWY_NAMESPACE {

/// Which of a scene's optional parts there are.
struct Parts {
  enum Colouring { kOnePalette, kTwoPalettes, kDyed };
  enum Finish { kUnlit, kLit, kShadedAndLit };

  Colouring colouring;
  Finish finish;
  bool coated;
  bool lines;  ///< Whether its palettes are ColourLines.

  constexpr bool is_plain() const {
    return colouring == kOnePalette && finish == kUnlit && !coated;
  }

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
      : scene_(scene), half_(scene.heat.size().halved()), first_(scene.colours), soft_(scene) {
    if (scene.second) second_.emplace(scene.second->colours);
  }

  /// What `colours_at` reads of one row. As a value of its own, it stays in registers.
  struct Row {
    const Byte* heats;  ///< Or the tones of a coat.
    const Byte* heats_ahead;
    const ChannelTables* first;
    const ChannelTables* second;
    const Byte* second_shares;
    const Byte* upper;  ///< This and the next are from SoftRows.
    const Byte* lower;
    const Byte* lit;  ///< This and the next are the coat's, or null.
    const Byte* clear;
    Parts parts;
    bool has_ground;

    HWY_INLINE V enlarged(std::ptrdiff_t plane, int x) const {
      return hn::AverageRound(hn::LoadU(Bytes{}, upper + plane * SoftRows::kPlane + x),
                              hn::LoadU(Bytes{}, lower + plane * SoftRows::kPlane + x));
    }

    HWY_INLINE Channels enlarged_colours(std::ptrdiff_t first_plane, int x) const {
      return {enlarged(first_plane, x), enlarged(first_plane + 1, x), enlarged(first_plane + 2, x)};
    }

    HWY_INLINE V heat_at(int x) const {
      hwy::Prefetch(heats_ahead + x);
      return hn::LoadU(Bytes{}, heats + x);
    }

    HWY_INLINE Channels colours_at(int x) const {
      if (kUsesLines && parts.lines) return colours_at<kUsesLines>(x, parts);
      return colours_at<false>(x, parts);
    }

    /// `known` equals `parts`. Where it is a constant, all its tests fall away.
    template <bool kLines>
    HWY_INLINE Channels colours_at(int x, Parts known) const {
      V heat = heat_at(x);
      if (known.finish == Parts::kShadedAndLit) {
        const V shade = enlarged(SoftRows::kShade, x);
        const V level = all_bytes(fixed::kUnshaded);
        heat = hn::SaturatedSub(hn::SaturatedAdd(heat, hn::SaturatedSub(shade, level)),
                                hn::SaturatedSub(level, shade));
      }
      const Channels colours = unlit<kLines>(heat, x, known);
      return known.finish != Parts::kUnlit ? colours + enlarged_colours(SoftRows::kLight, x)
                                           : colours;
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
          return dye.of(unpacked(enlarged(SoftRows::kTint + channel, x))) + white;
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
        return has_ground ? shown + ground.of(unpacked(enlarged(SoftRows::kGround + channel, x)))
                          : shown;
      });
    }
  };

  CoatRow coat(int y) {
    return scene_.coat ? scene_.coat->row(scene_.heat, y, coat_room_) : CoatRow{scene_.heat.row(y)};
  }

  Row row(int y) { return row(y, coat(y)); }

  Row row(int y, CoatRow coat) {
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
            scene_.ground.has_value()};
    if (second_) {
      row.second = &*second_;
      find_second_shares(y / 2);
    }
    if (scene_.is_lit() || scene_.tint || row.has_ground) {
      row.upper = soft_.enlarged(y / 2);
      row.lower = soft_.enlarged(std::min((y + 1) / 2, half_.height - 1));
    }
    return row;
  }

 private:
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

  const SceneImage& scene_;
  Size half_;
  ChannelTables first_;
  std::optional<ChannelTables> second_;
  SoftRows soft_;
  CoatRoom coat_room_;
  int second_row_ = -1;
  WideRow second_shares_;
};

}  // namespace emberscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
