#pragma once

#include <optional>
#include <span>

#include "emberscope/stages/catalogue.hpp"
#include "emberscope/stages/coat.hpp"
#include "emberscope/stages/resample.hpp"
#include "emberscope/stages/smooth_map.hpp"
#include "emberscope/stages/zoom.hpp"

namespace emberscope {

enum class ViewKind { kFlat, kTunnel, kFloor, kHall, kPlanet, kLand, kSea };

/// In the order of ViewKind.
std::span<const Entry> view_entries();

struct ViewSettings {
  Mode mode;
  float zoom = 1;
  float x = 0;
  float y = 0;
  float turn = 0;
  float spin = 0;
  float travel = 0;
  float fog = 0.5F;
  float height = 1;
  bool flip = false;

  ViewKind kind() const { return static_cast<ViewKind>(mode.index); }
  bool operator==(const ViewSettings&) const = default;
};

constexpr bool is_terrain(ViewKind kind) {
  return kind == ViewKind::kLand || kind == ViewKind::kSea;
}

/// Which part of a view the screen shows.
struct Camera {
  Vec2 centre;
  Vec2 right{1, 0};  ///< One unit along the screen's x, like `up` along its y.
  Vec2 up{0, 1};

  Vec2 looks_at(Vec2 screen) const { return centre + right * screen.x + up * screen.y; }
  bool operator==(const Camera&) const = default;
};

/// A view in one tick.
struct Viewpoint {
  ViewKind kind = ViewKind::kFlat;
  Camera camera;
  float travelled = 0;  ///< In heights of the field. It wraps at 2, as reflections repeat.
  float fog = 0;
  float height = 1;  ///< Of a terrain.
  float lamp = 0;    ///< Where the sun stands, in turns.

  /// Whether each pixel shows the field's pixel at its own place.
  bool is_direct() const { return kind == ViewKind::kFlat && camera == Camera{} && travelled == 0; }
  /// Whether a Zoom can show it.
  bool is_zoom() const {
    return kind == ViewKind::kFlat && camera.right.y == 0 &&
           std::abs(camera.right.x) <= Zoom::kWidestStep;
  }
};

constexpr float kPlanetRadius = 0.78F;

/// How a sky lies in a view.
struct Horizon {
  float roundness = 0;  ///< 1 if it is a circle about the middle, and 0 if it is level.
  float place = 0;      ///< Its height, or its radius.
  float scale = 1;

  /// 0 on the horizon, and 1 at the top of the sky.
  float height_of(Vec2 point) const {
    return mix(point.y - place, std::max(length(point) - place, 0.0F), roundness) * scale;
  }
};

Horizon horizon_of(ViewKind kind);

/// Where each pixel of a picture of this `size` reads the field. Not for a terrain.
void map_view(const Viewpoint& view, Size size, SourceMap& map);
void map_view(const Viewpoint& view, Size size, Zoom& zoom);

/// Lets the ground through where there is fog or sky, and darkens a planet's night.
class Distance {
 public:
  explicit Distance(Size picture);

  /// For a tunnel, a floor, a hall or a planet.
  void find(const Viewpoint& view);
  /// `row` may lie in `room`.
  CoatRow veiled(CoatRow row, int y, CoatRoom& room) const;

 private:
  Size size_;
  SmoothMap seen_;                ///< The rest is the ground.
  std::optional<SmoothMap> lit_;  ///< Less what is in the dark. Only a planet has it.
};

}  // namespace emberscope
