#pragma once

#include <cstdint>
#include <vector>

#include "emberscope/stages/flash_meters.hpp"
#include "emberscope/stages/light_grid.hpp"

namespace emberscope {

/// Keeps every region a third of the screen wide and high to three flashes a second: both its mean
/// light, and any quarter of its cells.
///
/// Nothing can stop light from falling, but any rise can be stopped. So a flash may start only
/// while the last second has room for all of it. Otherwise the picture is dimmed just enough or,
/// against a red flash, made just pale enough.
class FlashLimiter {
 public:
  FlashLimiter();

  /// Once a tick. Returns what to take from the picture: nothing, unless it would flash.
  /// `most_gain` is what the picture is dimmed to in any case.
  Dimming admit(const PictureSample& sample, std::uint16_t most_gain);

  /// Whether the last tick's picture was changed.
  bool acting() const { return held_ != Dimming{}; }

 private:
  std::int64_t now_ = 0;
  Dimming held_;
  /// One for each cell, then one for each region.
  std::vector<BrightFlashMeter> bright_;
  std::vector<RedFlashMeter> red_;
};

}  // namespace emberscope
