// A view says which place of the field the camera sees at each point.

#include <array>
#include <cmath>

#include "emberscope/stages/view.hpp"

namespace emberscope {

namespace {

/// What a view needs besides the point that the camera looks at.
struct Surroundings {
  Vec2 corner;  ///< Of the field.
  float ahead;  ///< How far it has travelled, in heights of the field.
};

Sight flat(Vec2 p, Surroundings s) { return {{p.x + 2 * s.corner.x * s.ahead, p.y}}; }

/// The field's top edge is nearest, so that flames come towards the eye. It goes round twice, as
/// itself and as its reflection.
Sight tunnel(Vec2 p, Surroundings s) {
  const float radius = length(p) + 0.02F;
  const float round = turns_of({-p.y, p.x});
  return {{4 * s.corner.x * round, s.corner.y * (2.6F - 2.8F / std::sqrt(radius) - 2 * s.ahead)},
          radius > 0.05F};
}

Sight level_plane(Vec2 p, float below, Surroundings s) {
  const float distance = 1 / std::max(below + 0.06F, 0.03F);
  return {{0.85F * p.x * distance, 1.1F * distance - 2 + 2 * s.corner.y * s.ahead}, below > 0};
}

Sight floor(Vec2 p, Surroundings s) { return level_plane(p, -p.y, s); }
Sight hall(Vec2 p, Surroundings s) { return level_plane(p, std::abs(p.y), s); }

Sight planet(Vec2 p, Surroundings s) {
  constexpr float kMargin = 1.12F;  // For the tiles that the rim crosses.
  const float off_middle = length(p) / kPlanetRadius;
  // A little less than half of the ball is shown, which keeps the rim's detail from crowding.
  const Vec2 normal = p * (0.97F / (kPlanetRadius * std::max(off_middle, 1.0F)));
  const float east = kTau * turns_of({std::sqrt(1 - dot(normal, normal)), normal.x});
  const float north = kTau * turns_of({std::sqrt(1 - normal.y * normal.y), normal.y});
  return {{0.85F * east - 2 * s.corner.x * s.ahead, 0.75F * north}, off_middle < kMargin};
}

template <Sight (*kSight)(Vec2, Surroundings)>
[[gnu::flatten]] void map_by(const Viewpoint& view, Size size, SourceMap& map) {
  const Surroundings surroundings{size.last_centre(), view.travelled};
  map.fill(Beyond::kReflections, [=, camera = view.camera](Vec2 screen) {
    return kSight(camera.looks_at(screen), surroundings);
  });
}

}  // namespace

std::span<const Entry> view_entries() {
  static constexpr std::array<Entry, 7> kEntries{{
      {"none", "Straight on"},
      {"tunnel", "The field lines a tunnel, with the ground at its far end"},
      {"floor", "The field is a plain that runs to the horizon"},
      {"hall", "The field is both a floor and a ceiling"},
      {"planet", "The field covers a ball, with a day and a night"},
      {"land", "Heat is the height of mountains"},
      {"sea", "Heat is the swell and the foam of water that mirrors the sky"},
  }};
  return kEntries;
}

Horizon horizon_of(ViewKind kind) {
  switch (kind) {
    case ViewKind::kFlat: return {0, -0.9F, 0.6F};
    case ViewKind::kTunnel: return {1, 0, 1.1F};
    case ViewKind::kPlanet: return {1, kPlanetRadius - 0.02F, 3.5F};
    default: return {0, 0, 1.2F};
  }
}

void map_view(const Viewpoint& view, Size size, SourceMap& map) {
  constexpr std::array kMappers{map_by<flat>, map_by<tunnel>, map_by<floor>, map_by<hall>,
                                map_by<planet>};
  kMappers[static_cast<std::size_t>(view.kind)](view, size, map);
}

void map_view(const Viewpoint& view, Size size, Zoom& zoom) {
  const Vec2 first =
      flat(view.camera.looks_at(size.point_at(0, 0)), {size.last_centre(), view.travelled}).at;
  zoom.aim({real(size.width - 1) / 2 + first.x * size.unit(),
            real(size.height - 1) / 2 - first.y * size.unit()},
           {view.camera.right.x, view.camera.up.y});
}

}  // namespace emberscope
