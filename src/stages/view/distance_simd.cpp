// Plain loops, which the compiler vectorises for each target. The scalar one is the definition.

#include <algorithm>
#include <utility>

#include "emberscope/stages/reduced_heat.hpp"
#include "emberscope/stages/view.hpp"
#include "stages/fetch_early.hpp"
#include "stages/independent_loop.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "stages/view/distance_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "stages/shorts-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace emberscope::HWY_NAMESPACE {

/// How a point of a place is seen. Each runs from 0 to 1.
struct Seeing {
  float seen;  ///< The rest is the ground.
  float light = 1;
};

struct Weather {
  float clearness;  ///< How quickly things come out of the fog.
  Vec2 sun;
  float night_light;  ///< Thick air carries the day round to the night side.
};

HWY_INLINE Seeing in_tunnel(Vec2 p, Weather w) {
  return {ease((length(p) - 0.06F) * 0.6F * w.clearness)};
}

HWY_INLINE Seeing on_floor(Vec2 p, Weather w) { return {ease((-p.y - 0.02F) * w.clearness)}; }

HWY_INLINE Seeing in_hall(Vec2 p, Weather w) { return on_floor({p.x, -std::abs(p.y)}, w); }

HWY_INLINE Seeing on_planet(Vec2 p, Weather w) {
  const Vec2 normal = p * (1 / kPlanetRadius);
  const float towards = std::sqrt(std::max(1 - dot(normal, normal), 0.0F));
  const float day = saturate(0.25F + 0.95F * dot(normal, w.sun) + 0.6F * towards);
  // The air thickens towards the rim, and so hides the cells' edges.
  const float clear_air = ease(towards * towards * (2 + 2 * w.clearness));
  return {clear_air, mix(day * (2 - day) * (0.6F + 0.4F * day), 1.0F, w.night_light)};
}

using Cells = Plane<std::int16_t>;
constexpr float kWhollySeen = 0x3FFF;  // So that one product scales a level by it.

template <Seeing (*kSeeing)(Vec2, Weather)>
[[gnu::flatten]] void find_by(Viewpoint view, Size size, int cell, Cells& seen, Cells* lit) {
  constexpr bool kHasNight = kSeeing == on_planet;
  const Vec2 step = view.camera.right * (real(cell) / size.unit());
  const Weather weather{1 / (0.08F + 0.7F * view.fog), polar(1, view.lamp),
                        0.06F + 0.94F * view.fog * view.fog * view.fog * view.fog};
  for (int y = 0; y < seen.height(); ++y) {
    const Vec2 first = view.camera.looks_at(size.point_at(cell / 2, y * cell + cell / 2));
    std::int16_t* HWY_RESTRICT seen_row = seen.row(y);
    std::int16_t* HWY_RESTRICT lit_row = kHasNight ? lit->row(y) : nullptr;
    EMBERSCOPE_INDEPENDENT_LOOP
    for (int x = 0, end = seen.width(); x < end; ++x) {
      const Seeing here = kSeeing(first + step * real(x), weather);
      seen_row[x] = static_cast<std::int16_t>(kWhollySeen * here.seen);
      if (kHasNight) lit_row[x] = static_cast<std::int16_t>(kWhollySeen * here.seen * here.light);
    }
  }
}

/// `lit` is only for a planet.
void find_distance(const Viewpoint& view, Size size, int cell, Cells& seen, Cells* lit) {
  switch (view.kind) {
    case ViewKind::kTunnel: return find_by<in_tunnel>(view, size, cell, seen, lit);
    case ViewKind::kFloor: return find_by<on_floor>(view, size, cell, seen, lit);
    case ViewKind::kHall: return find_by<in_hall>(view, size, cell, seen, lit);
    default: return find_by<on_planet>(view, size, cell, seen, lit);
  }
}

/// Without kPlanet, the light is all that is seen, and cold parts let the ground through.
template <bool kPlanet>
HWY_INLINE void veil_by(SmoothMap::Row seen, SmoothMap::Row light, int width, CoatRow row,
                        CoatRoom& room) {
  const auto scaled = [](S level, S share)
                          HWY_ATTR { return hn::MulFixedPoint15(level + level, share); };
  for (int x = 0; x < width; x += kRun) {
    const auto veiled = [&](int at) HWY_ATTR {
      fetch_early(seen.below + (seen.below - seen.above) + at, 1);
      const S share = values_at(seen, at);
      const S hidden = kPlanet ? splat(255) : splat(255) - widened(row.clear + at);
      return std::pair{scaled(widened(row.lit + at), kPlanet ? values_at(light, at) : share),
                       splat(255) - scaled(hidden, share)};
    };
    const auto first = veiled(x);
    const auto second = veiled(x + kShortRun);
    store_narrowed(first.first, second.first, &room.lit[x]);
    store_narrowed(first.second, second.second, &room.clear[x]);
  }
}

void veil_row(const SmoothMap& seen, const SmoothMap* light, int y, int width, CoatRow row,
              CoatRoom& room) {
  light ? veil_by<true>(seen.row(y), light->row(y), width, row, room)
        : veil_by<false>(seen.row(y), {}, width, row, room);
}

}  // namespace emberscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace emberscope {

HWY_EXPORT(find_distance);
HWY_EXPORT(veil_row);

Distance::Distance(Size picture) : size_(picture), seen_(picture, coarse_cell(picture)) {}

void Distance::find(const Viewpoint& view) {
  if (view.kind != ViewKind::kPlanet) lit_.reset();
  if (view.kind == ViewKind::kPlanet && !lit_) lit_ = seen_;
  seen_.write([&](Plane<std::int16_t>& seen) {
    const auto find_with = [&](Plane<std::int16_t>* lit) {
      HWY_DYNAMIC_DISPATCH(find_distance)(view, size_, seen_.cell(), seen, lit);
    };
    lit_ ? lit_->write([&](Plane<std::int16_t>& lit) { find_with(&lit); }) : find_with(nullptr);
  });
}

CoatRow Distance::veiled(CoatRow row, int y, CoatRoom& room) const {
  HWY_DYNAMIC_DISPATCH(veil_row)(seen_, lit_ ? &*lit_ : nullptr, y, size_.width, row, room);
  return {row.tone, room.lit.data(), room.clear.data()};
}

}  // namespace emberscope
#endif
