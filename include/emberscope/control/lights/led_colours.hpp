#pragma once

#include "emberscope/control/lights/led_flash_guard.hpp"
#include "emberscope/stages/small_picture.hpp"

namespace emberscope {

/// Turns pictures into what one device's LEDs are given, about thirty times a second.
class LedColours {
 public:
  /// `gain` is what the host's brightness and blackout have left of the picture's levels, 0 to 1.
  LedLevels from_picture(const RoomLight& light, const SmallPicture& picture, float gain,
                         std::int64_t tick);
  /// Green at the start and red at the end, with a white spot that runs from one to the other.
  LedLevels test_pattern(const RoomLight& light, std::int64_t tick);

 private:
  float lift_for(const RoomLight& light, std::span<const Light> leds, float gain);
  LedLevels finished(const RoomLight& light, std::span<const Light> leds, std::int64_t tick);

  float peak_ = 0.5F;  ///< Lately, of any LED, before the lift and without the host's dimming.
  std::vector<Light> faded_;
  LedFlashGuard guard_;
};

}  // namespace emberscope
