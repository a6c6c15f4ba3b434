// Plain loops, which the compiler vectorises for each target. The scalar one is the definition.

#include "emberscope/stages/reaction.hpp"

#include <algorithm>
#include <array>

#include "stages/bands.hpp"
#include "stages/fetch_early.hpp"
#include "stages/independent_loop.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "stages/reaction/reaction_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "stages/shorts-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace emberscope::HWY_NAMESPACE {

/// What one cell of the grid goes by. Heats are from 0 to 1.
struct Neighbourhood {
  std::array<float, HeatBlurs::kWidths> blurs;
  float own;                    ///< The blur that has the pattern's width.
  float band;                   ///< How far that stands above the next wider one.
  Vec2 point;                   ///< From the centre.
  const std::uint16_t* narrow;  ///< In the second blur.
  std::ptrdiff_t down;
};

/// Nothing feeds it, so it spreads from what is drawn, and stops where it is crowded.
HWY_INLINE float coral(const Neighbourhood& at, const ReactionSettings& s) {
  return at.own + 1.6F * s.strength * at.band - 0.5F * std::max(at.blurs[4] - s.fill, 0.0F) -
         0.02F - 0.25F * at.own * at.own * at.own;
}

HWY_INLINE float cells(const Neighbourhood& at, const ReactionSettings& s) {
  // The square favours spots or holes. The cube keeps crests round, where a limit would flatten
  // them.
  const float over = at.own - s.fill;
  return at.own + 1.5F * s.strength * at.band + 0.45F * (s.fill - at.blurs[4]) +
         over * over * (3 * (0.5F - s.fill) - over);
}

/// Smoothing along circles about the centre combs the pattern into lines.
HWY_INLINE float ridges(const Neighbourhood& at, const ReactionSettings& s) {
  const auto near = [&](std::ptrdiff_t x, std::ptrdiff_t y) {
    return real(at.narrow[3 * (x - y * at.down)]);
  };
  const float twice = 2 * near(0, 0);
  const auto [x, y] = at.point;
  const float bend = y * y * (near(1, 0) + near(-1, 0) - twice) +
                     x * x * (near(0, 1) + near(0, -1) - twice) -
                     0.5F * x * y * (near(1, 1) + near(-1, -1) - near(1, -1) - near(-1, 1));
  return cells(at, s) + 0.9F * bend / (HeatBlurs::kFull * (dot(at.point, at.point) + 0.01F));
}

/// McCabe's rule: at each place, the width that stands out least is the one that grows.
HWY_INLINE float nested(const Neighbourhood& at, const ReactionSettings& s) {
  float push = 0;
  float total = 0;
#pragma GCC unroll 4
  for (int i = 0; i + 1 < HeatBlurs::kWidths; ++i) {
    const float band = at.blurs[i] - at.blurs[i + 1];
    const float nearness = 1 / (std::abs(band) + 0.012F);
    push += nearness * nearness * band * nearness * (0.5F + 0.25F * real(i) * s.size);
    total += nearness * nearness;
  }
  return at.blurs[0] + 0.2F * s.strength * push / total + 0.1F * (s.fill - at.blurs[0]);
}

/// It only keeps edges crisp. Its movement comes from `add_moves`.
HWY_INLINE float paint(const Neighbourhood& at, const ReactionSettings& s) {
  return at.blurs[0] + 0.75F * (at.blurs[0] - at.blurs[1]) + 0.2F * at.band +
         0.05F * (s.fill - at.blurs[4]);
}

template <float (*kGoal)(const Neighbourhood&, const ReactionSettings&)>
[[gnu::flatten]] void find_goal_by(const HeatBlurs& blurs, ReactionSettings settings, Vec2 centre,
                                   float octave, Plane<std::int16_t>& goal) {
  const Size size = blurs.size();
  const float step = 1 / size.unit();
  const std::ptrdiff_t down = blurs.blur(1).stride();
  for (int y = 0; y < size.height; ++y) {
    std::array<const std::uint16_t*, HeatBlurs::kWidths> rows{};
    for (int i = 0; i < HeatBlurs::kWidths; ++i) rows[i] = blurs.blur(i).row(y);
    const Vec2 first = size.point_at(0, y) - centre;
    std::int16_t* HWY_RESTRICT out = goal.row(y);
    EMBERSCOPE_INDEPENDENT_LOOP
    for (int x = 0; x < size.width; ++x) {
      Neighbourhood at{{}, 0, 0, {first.x + step * real(x), first.y}, rows[1] + x, down};
      const float beyond = std::max(length(at.point) - settings.reach, 0.0F);
      const float wanted =
          std::clamp(octave + settings.spread * (length(at.point) - 0.8F), 0.0F, 3.0F);
#pragma GCC unroll 5
      for (int i = 0; i < HeatBlurs::kWidths; ++i)
        at.blurs[i] = real(rows[i][x]) * (1 / HeatBlurs::kFull);
#pragma GCC unroll 4
      for (int i = 0; i + 1 < HeatBlurs::kWidths; ++i) {
        const float weight = std::max(1 - std::abs(wanted - real(i)), 0.0F);
        at.own += weight * at.blurs[i];
        at.band += weight * (at.blurs[i] - at.blurs[i + 1]);
      }
      out[x] = static_cast<std::int16_t>(SmoothMap::kFull *
                                         saturate(kGoal(at, settings) - 0.5F * beyond));
    }
  }
}

void find_goal(const HeatBlurs& blurs, const ReactionSettings& settings, Vec2 centre, float octave,
               Plane<std::int16_t>& goal) {
  constexpr std::array kFinders{find_goal_by<coral>, find_goal_by<cells>, find_goal_by<ridges>,
                                find_goal_by<nested>, find_goal_by<paint>};
  kFinders[settings.mode.index - 1](blurs, settings, centre, octave, goal);
}

/// `share` is in 32,768ths. Rounding by a moving `noise`, under 64, lets small steps add up.
void approach_rows(Field& field, const SmoothMap& goals, int share, int noise, Rows rows) {
  const std::ptrdiff_t ahead = 2 * field.stride();
  for (int y = rows.first; y < rows.end; ++y) {
    const SmoothMap::Row goal = goals.row(y);
    Byte* heats = field.row(y);
    for (int x = 0, end = field.width(); x < end; x += kShortRun) {
      fetch_early(heats + ahead + x, 1);
      const S fine = hn::ShiftLeft<6>(widened(heats + x));
      const S step = hn::MulHigh(hn::ShiftLeft<1>(values_at(goal, x) - fine), splat(share));
      store_narrowed(hn::ShiftRight<6>(fine + step + splat(noise)), heats + x);
    }
    field.clear_overrun(y);
  }
}

}  // namespace emberscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace emberscope {

HWY_EXPORT(find_goal);
HWY_EXPORT(approach_rows);

std::span<const Entry> reaction_entries() {
  static constexpr std::array<Entry, 6> kEntries{{
      {"none", "No reaction"},
      {"coral", "Winding branches grow out from whatever is drawn"},
      {"cells", "Spots, a maze or a honeycomb, as reaction.fill rises"},
      {"ridges", "Lines combed round the centre, like a fingerprint"},
      {"nested", "Patterns inside patterns, like a diatom's shell"},
      {"paint", "Thick paint that runs along its own slopes"},
  }};
  return kEntries;
}

Reaction::Reaction(Size field) : blurs_(field), goal_(field, blurs_.cell()) {}

void Reaction::grow(Field& field, const ReactionSettings& settings, Vec2 centre, float pace) {
  blurs_.take(field);
  // A pattern has the same share of the height, however many rows the grid has.
  const float octave = settings.size + std::log2(blurs_.size().unit() / 135);
  goal_.write([&](Plane<std::int16_t>& cells) {
    HWY_DYNAMIC_DISPATCH(find_goal)(blurs_, settings, centre, octave, cells);
  });
  const auto share = static_cast<std::int16_t>(0x8000 * std::min(0.22F * pace, 0.6F));
  ticks_ = (ticks_ + 1) % 64;
  const auto noise = static_cast<std::int16_t>(ticks_ * 39 % 64);
  in_bands(field.size(), [&](Rows rows) {
    HWY_DYNAMIC_DISPATCH(approach_rows)(field, goal_, share, noise, rows);
  });
}

void Reaction::add_moves(Vec2 first, float spacing, float gain, std::span<Vec2> moves) const {
  const HeatBlurs::Blur& heat = blurs_.blur(3);
  const auto [width, height] = heat.size();
  const float unit = heat.size().unit();
  const int y = std::clamp(round_to_int(real(height) / 2 - first.y * unit), 0, height - 1);
  for (int i = 0; i < std::ssize(moves); ++i) {
    const float along = (first.x + spacing * real(i)) * unit + real(width) / 2;
    const std::uint16_t* at = heat.row(y) + std::clamp(round_to_int(along), 0, width - 1);
    const Vec2 slope{real(at[2] - at[-2]), real(at[-2 * heat.stride()] - at[2 * heat.stride()])};
    moves[i] = moves[i] + across(slope) * (gain * 0.0007F * unit / HeatBlurs::kFull);
  }
}

}  // namespace emberscope
#endif
