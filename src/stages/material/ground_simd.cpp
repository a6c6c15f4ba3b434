// Plain loops, which the compiler vectorises for each target. The scalar one is the definition.

#include "emberscope/stages/ground.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "emberscope/base/noise.hpp"
#include "emberscope/stages/pen.hpp"
#include "emberscope/stages/reduced_heat.hpp"
#include "stages/bands.hpp"
#include "stages/fetch_early.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "stages/material/ground_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "stages/shorts-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace emberscope::HWY_NAMESPACE {

// Each ground gives a tone from 0 to 1.

struct GroundPoint {
  Vec2 screen;
  Vec2 seen;     ///< What the camera looks at there.
  float height;  ///< Above the horizon.
  float sun;
  float sun_x;
  float daylight;  ///< Less than 1 on the night side of a planet.
  float time;
};

/// From -1 to 1, without the straight lines of a few plane waves.
HWY_INLINE float billows(Vec2 p, float t) {
  const Vec2 bent =
      p + Vec2{sine(0.43F * p.y + 0.011F * t), sine(0.37F * p.x - 0.013F * t)} * 0.25F;
  return 0.6F * sine(0.31F * bent.x + 0.007F * t) * sine(0.41F * bent.y + 0.1F) +
         0.3F * sine(0.63F * bent.x + 0.41F * bent.y - 0.017F * t) *
             sine(0.79F * bent.y - 0.37F * bent.x) +
         0.14F * sine(1.5F * bent.y + 0.023F * t) * sine(1.3F * bent.x);
}

HWY_INLINE float plain(const GroundPoint& at) { return 0.55F - 0.035F * dot(at.screen, at.screen); }

HWY_INLINE float paper(const GroundPoint& at) {
  return 0.82F - 0.05F * dot(at.screen, at.screen) + 0.04F * billows(at.seen * 2, 0);
}

HWY_INLINE float gradient(const GroundPoint& at) {
  return 0.5F - 0.4F * at.seen.y + 0.1F * at.seen.x * sine(0.013F * at.time + 0.1F);
}

HWY_INLINE float glow(const GroundPoint& at) { return 1 / (1 + 1.8F * dot(at.seen, at.seen)); }

HWY_INLINE float clouds(const GroundPoint& at) { return 0.5F + 0.5F * billows(at.seen, at.time); }

/// Below the horizon is the sky's reflection.
HWY_INLINE float sky(const GroundPoint& at) {
  const float height = std::abs(at.height);
  const float below = at.height < 0 ? 1 : 0;
  const float aside = at.seen.x - at.sun_x;
  const float halo = 1 / (1 + 9 * (aside * aside + (height - at.sun) * (height - at.sun)));
  const float path = below * std::min(4 * height, 1.0F) / (1 + 40 * aside * aside);
  const float depth = 1 / (height + 0.22F);
  const float cloud = saturate(
      1.6F * billows({0.9F * at.seen.x * depth + 0.02F * at.time, 3.4F * depth}, at.time) - 0.15F);
  return 0.1F + 0.62F / (1 + 2.2F * height + 2 * height * height) + 0.26F * halo + 0.3F * path +
         cloud * (1 - below) * std::min(3 * height, 1.0F) * (0.15F - 0.3F * halo);
}

HWY_INLINE float night(const GroundPoint& at) {
  const float height = std::abs(at.height);
  return 0.09F + at.daylight * 0.54F / (1 + 1.5F * height + 9 * height * height) +
         0.04F * billows(at.seen * 1.5F, at.time);
}

template <float (*kTone)(const GroundPoint&)>
[[gnu::flatten]] void shape_by(GroundMoment moment, Size pixels, int cell,
                               Plane<std::int16_t>& cells) {
  const Horizon horizon = horizon_of(moment.view.kind);
  const float sun_x = moment.sun_across();
  const Vec2 sun = polar(1, moment.view.lamp);
  const float night_side = moment.view.kind == ViewKind::kPlanet ? 0.6F * (1 - moment.view.fog) : 0;
  const float step = real(cell) / pixels.unit();
  // The fire's edge is a quarter lighter, and the far one about half as light.
  const Vec2 rise =
      Vec2{moment.firelight.x / pixels.corner().x, moment.firelight.y / pixels.corner().y} * 0.4F;
  const float shade = 0.15F * length(moment.firelight);
  for (int y = 0; y < cells.height(); ++y) {
    const Vec2 first = pixels.point_at(cell / 2, y * cell + cell / 2);
    std::int16_t* HWY_RESTRICT out = cells.row(y);
    for (int x = 0, end = cells.width(); x < end; ++x) {
      const Vec2 screen{first.x + step * real(x), first.y};
      const Vec2 seen = moment.view.camera.looks_at(screen);
      const float daylight = 1 - night_side * (1 - dot(seen, sun) / (length(seen) + 0.01F));
      const float firelit = 1 + dot(screen, rise) - shade;
      const float tone =
          kTone({screen, seen, horizon.height_of(seen), moment.sun, sun_x, daylight, moment.time});
      out[x] =
          static_cast<std::int16_t>(SmoothMap::kFull * saturate(tone * moment.level * firelit));
    }
  }
}

void shape_ground(const GroundMoment& moment, Size pixels, int cell, Plane<std::int16_t>& cells) {
  constexpr std::array kShapers{shape_by<plain>, shape_by<paper>,  shape_by<gradient>,
                                shape_by<glow>,  shape_by<clouds>, shape_by<sky>,
                                shape_by<night>};
  kShapers[static_cast<std::size_t>(moment.kind) - 1](moment, pixels, cell, cells);
}

/// A speck is in 8ths of a tone. But one of 128 or more is a star, which haze hides.
void speckle_rows(const SmoothMap& shapes, const Plane<Byte>& specks, Field& tones, Rows rows) {
  for (int y = rows.first; y < rows.end; ++y) {
    const SmoothMap::Row shape = shapes.row(y);
    const Byte* in = specks.row(y);
    Byte* out = tones.row(y);
    fetch_early(in + specks.stride(), tones.width());
    fetch_early(out + tones.stride(), tones.width());
    for (int x = 0, end = tones.width(); x < end; x += kShortRun) {
      const S fine = values_at(shape, x);
      const S speck = widened(in + x);
      const S star = hn::ShiftLeft<1>(speck - splat(128)) - hn::ShiftRight<5>(fine);
      store_narrowed(
          hn::IfThenElse(speck < splat(128), hn::ShiftRight<6>(fine + hn::ShiftLeft<3>(speck)),
                         hn::ShiftRight<6>(fine) + hn::Max(star, splat(0))),
          out + x);
    }
    tones.clear_overrun(y);
  }
}

}  // namespace emberscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace emberscope {

HWY_EXPORT(shape_ground);
HWY_EXPORT(speckle_rows);

namespace {

/// Every ground has a little grain, which keeps its gradients from showing bands.
void scatter_specks(GroundKind kind, Plane<std::uint8_t>& specks) {
  constexpr int kStarsInSquareUnit = 110;
  Random random{0, Stream::kGround};
  const int grain = kind == GroundKind::kPaper ? 110 : 12;
  specks.fill([&](int, int) { return static_cast<std::uint8_t>(random.below(grain)); });
  if (kind != GroundKind::kNight) return;

  const Size size = specks.size();
  const float brightest = 127 * std::sqrt(saturate(size.unit() / 200));
  for (int i = round_to_int(kStarsInSquareUnit * 4 * size.corner().x * size.corner().y); i > 0;
       --i) {
    const int x = random.below(size.width);
    const int y = random.below(size.height);
    const float light = random.unit();
    specks.row(y)[x] = static_cast<std::uint8_t>(128 + brightest * (0.3F + 0.7F * light * light));
  }
}

/// It dims as it nears the horizon, which could not hide it.
void draw_sun(const GroundMoment& moment, Field& tones) {
  constexpr float kRadius = 0.1F;
  const Horizon horizon = horizon_of(moment.view.kind);
  if (horizon.roundness > 0) return;
  const Camera& camera = moment.view.camera;
  const Vec2 away =
      Vec2{moment.sun_across(), horizon.place + moment.sun / horizon.scale} - camera.centre;
  const float pixels = tones.size().unit() / dot(camera.up, camera.up);
  const Vec2 at{real(tones.width()) / 2 + dot(away, camera.right) * pixels,
                real(tones.height()) / 2 - dot(away, camera.up) * pixels};
  const float heat = 255 * ease(moment.sun * 14) * std::min(moment.level + 0.2F, 1.0F);
  // Its edge is soft, since a palette could make a sharp one ragged.
  constexpr int kRings = 12;
  for (int ring = 0; ring < kRings; ++ring) {
    const float out = real(ring) / kRings;
    const float level = heat * (1 - 0.3F * out);
    draw(tones,
         {at, at, kRadius * (1 + 0.5F * out * out) * pixels * length(camera.up), level, level});
  }
}

}  // namespace

std::span<const Entry> ground_entries() {
  static constexpr std::array<Entry, 8> kEntries{{
      {"none", "Black"},
      {"plain", "The middle colour of its palette"},
      {"paper", "A light colour, with a grain"},
      {"gradient", "The whole palette, from the top down"},
      {"glow", "A pool of light in the middle"},
      {"clouds", "Slow billows of all its colours"},
      {"sky", "A sun and thin clouds over a bright horizon"},
      {"night", "Stars over a glowing horizon"},
  }};
  return kEntries;
}

float usual_tone(GroundKind kind) {
  constexpr std::array kTones{0.0F, 0.5F, 0.77F, 0.45F, 0.3F, 0.45F, 0.4F, 0.2F};
  return kTones[static_cast<std::size_t>(kind)];
}

Ground::Ground(Size picture)
    : shape_(picture.halved(), coarse_cell(picture)),
      specks_(picture.halved(), 0),
      tones_(picture.halved()) {}

void Ground::draw(const GroundMoment& moment) {
  if (std::exchange(specks_of_, moment.kind) != moment.kind) scatter_specks(moment.kind, specks_);
  shape_.write([&](Plane<std::int16_t>& cells) {
    HWY_DYNAMIC_DISPATCH(shape_ground)(moment, tones_.size(), shape_.cell(), cells);
  });
  in_bands(tones_.size(), [&](Rows rows) {
    HWY_DYNAMIC_DISPATCH(speckle_rows)(shape_, specks_, tones_, rows);
  });
  if (moment.kind == GroundKind::kSky) draw_sun(moment, tones_);
}

}  // namespace emberscope
#endif
