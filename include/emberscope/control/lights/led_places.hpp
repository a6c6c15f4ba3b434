#pragma once

#include <vector>

#include "emberscope/base/math.hpp"
#include "emberscope/model/room_light.hpp"

namespace emberscope {

/// Where an LED is on the picture, which runs from 0 to 1 across and down.
struct LedPlace {
  Vec2 centre;
  Vec2 size;    ///< Of its own part. On an edge, that has no depth.
  Vec2 inward;  ///< From that edge, of length 1. Else 0.
};

/// In the order of the wire.
std::vector<LedPlace> led_places(const RoomLight& light);

/// What each LED is given. A byte is its share of full light, as LEDs have no gamma of their own.
struct LedLevel {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;

  bool operator==(const LedLevel&) const = default;
};

using LedLevels = std::vector<LedLevel>;

}  // namespace emberscope
