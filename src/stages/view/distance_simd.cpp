// Plain loops, which the compiler vectorises for each target. The scalar one is the definition.

#include <algorithm>

#include "emberscope/stages/reduced_heat.hpp"
#include "emberscope/stages/view.hpp"
#include "stages/bands.hpp"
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

template <Seeing (*kSeeing)(Vec2, Weather)>
[[gnu::flatten]] void find_by(Viewpoint view, Size size, int cell, Cells& seen, Cells& lit) {
  const Vec2 step = view.camera.right * (real(cell) / size.unit());
  const Weather weather{1 / (0.08F + 0.7F * view.fog), polar(1, view.lamp),
                        0.06F + 0.94F * view.fog * view.fog * view.fog * view.fog};
  for (int y = 0; y < seen.height(); ++y) {
    const Vec2 first = view.camera.looks_at(size.point_at(cell / 2, y * cell + cell / 2));
    std::int16_t* HWY_RESTRICT seen_row = seen.row(y);
    std::int16_t* HWY_RESTRICT lit_row = lit.row(y);
    EMBERSCOPE_INDEPENDENT_LOOP
    for (int x = 0, end = seen.width(); x < end; ++x) {
      const Seeing here = kSeeing(first + step * real(x), weather);
      seen_row[x] = static_cast<std::int16_t>(SmoothMap::kFull * here.seen);
      lit_row[x] = static_cast<std::int16_t>(SmoothMap::kFull * here.seen * here.light);
    }
  }
}

void find_distance(const Viewpoint& view, Size size, int cell, Cells& seen, Cells& lit) {
  switch (view.kind) {
    case ViewKind::kTunnel: return find_by<in_tunnel>(view, size, cell, seen, lit);
    case ViewKind::kFloor: return find_by<on_floor>(view, size, cell, seen, lit);
    case ViewKind::kHall: return find_by<in_hall>(view, size, cell, seen, lit);
    default: return find_by<on_planet>(view, size, cell, seen, lit);
  }
}

/// `solid` is 255 if cold parts hide the ground too, else 0.
void veil_row(SmoothMap::Row seen, SmoothMap::Row light, std::uint8_t solid, int width,
              std::uint8_t* HWY_RESTRICT lit, std::uint8_t* HWY_RESTRICT clear) {
  for (int x = 0; x < width; x += kShortRun) {
    const S hidden = (splat(255) - widened(clear + x)) | splat(solid);
    store_narrowed(share_of(widened(lit + x), hn::ShiftRight<6>(values_at(light, x))), lit + x);
    store_narrowed(splat(255) - share_of(hidden, hn::ShiftRight<6>(values_at(seen, x))), clear + x);
  }
}

}  // namespace emberscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace emberscope {

HWY_EXPORT(find_distance);
HWY_EXPORT(veil_row);

Distance::Distance(Size picture) : seen_(picture, coarse_cell(picture)), lit_(seen_) {}

void Distance::add(const Viewpoint& view, Coat& coat) {
  const Size size = coat.lit.size();
  seen_.write([&](Plane<std::int16_t>& seen) {
    lit_.write([&](Plane<std::int16_t>& lit) {
      HWY_DYNAMIC_DISPATCH(find_distance)(view, size, seen_.cell(), seen, lit);
    });
  });
  const std::uint8_t solid = view.kind == ViewKind::kPlanet ? 255 : 0;
  in_bands(size, [&](Rows rows) {
    for (int y = rows.first; y < rows.end; ++y) {
      for (Field* plane : {&coat.lit, &coat.clear}) fetch_early(plane->row(y + 2), size.width);
      HWY_DYNAMIC_DISPATCH(veil_row)
      (seen_.row(y), lit_.row(y), solid, size.width, coat.lit.row(y), coat.clear.row(y));
      for (Field* plane : {&coat.lit, &coat.clear}) plane->clear_overrun(y);
    }
  });
}

}  // namespace emberscope
#endif
