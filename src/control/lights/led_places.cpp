#include "emberscope/control/lights/led_places.hpp"

#include <algorithm>

namespace emberscope {
namespace {

// These start at the top left, and are mirrored afterwards.

/// Clockwise round a screen of 16 by 9.
LedPlace place_on_edge(float share, float step) {
  constexpr float kWide = 16.0F / 50;
  constexpr float kHigh = 9.0F / 50;
  const bool returning = share >= 0.5F;
  const float along = returning ? share - 0.5F : share;
  const LedPlace place = along < kWide
                             ? LedPlace{{along / kWide, 0}, {step / kWide, 0}, {0, 1}}
                             : LedPlace{{1, (along - kWide) / kHigh}, {0, step / kHigh}, {-1, 0}};
  return returning ? LedPlace{Vec2{1, 1} - place.centre, place.size, place.inward * -1} : place;
}

LedPlace place_in_matrix(const RoomLight& light, int led) {
  const int columns = std::min(light.columns, light.count);
  const int rows = (light.count + columns - 1) / columns;
  const int length = light.vertical ? rows : columns;
  const int line = led / length;
  const bool turns_back = light.layout == LedLayout::kSerpentine && line % 2 == 1;
  const int along = turns_back ? length - 1 - led % length : led % length;
  const Vec2 size{1 / real(columns), 1 / real(rows)};
  return {{(real(light.vertical ? line : along) + 0.5F) * size.x,
           (real(light.vertical ? along : line) + 0.5F) * size.y},
          size};
}

LedPlace place_of_led(const RoomLight& light, int led) {
  const float step = 1 / real(light.count);
  const float share = (real(led) + 0.5F) * step;
  switch (light.layout) {
    case LedLayout::kBottom: return {{share, 1}, {step, 0}, {0, -1}};
    case LedLayout::kEdge: return place_on_edge(light.vertical ? 1 - share : share, step);
    case LedLayout::kMatrix:
    case LedLayout::kSerpentine: return place_in_matrix(light, led);
    case LedLayout::kLamp: break;
  }
  return {{0.5F, 0.5F}, {1, 1}};
}

}  // namespace

std::vector<LedPlace> led_places(const RoomLight& light) {
  std::vector<LedPlace> places(light.count);
  for (int led = 0; led < light.count; ++led) {
    auto& [centre, size, inward] = places[led] = place_of_led(light, led);
    if (light.starts_right()) centre.x = 1 - centre.x, inward.x = -inward.x;
    if (light.starts_low() && light.layout != LedLayout::kBottom)
      centre.y = 1 - centre.y, inward.y = -inward.y;
  }
  return places;
}

}  // namespace emberscope
