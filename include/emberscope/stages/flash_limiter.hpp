#pragma once

#include <cstdint>

#include "emberscope/stages/flash_counter.hpp"

namespace emberscope {

/// Keeps every region a third of the screen wide and high to three flashes a second: both its mean
/// light, and any quarter of its area.
///
/// Nothing can stop light from falling, but any rise can be stopped. So a flash may start only
/// while the last second has room for all of it. Otherwise the picture is dimmed just enough or,
/// against a red flash, made just pale enough.
class FlashLimiter {
 public:
  /// Once a tick. Returns what to take from the picture: nothing, unless it would flash.
  /// `most_gain` is what the picture is dimmed to in any case.
  Dimming admit(const PictureSample& sample, std::uint16_t most_gain);

  /// Whether the last tick's picture was changed.
  bool acting() const { return held_ != Dimming{}; }

 private:
  Dimming held_;
  FlashCounter<BrightFlashMeter> bright_;
  FlashCounter<RedFlashMeter> red_;
};

}  // namespace emberscope
