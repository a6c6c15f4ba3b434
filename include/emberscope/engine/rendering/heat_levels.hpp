#pragma once

#include "emberscope/engine/rendering/animated_look.hpp"

namespace emberscope {

/// Spreads the heats of an adapted scene over its palette. Its flame blurs thin lines into an even
/// glow, which would show in one colour.
class HeatLevels {
 public:
  /// Once a tick.
  void observe(const Field& shown, const AnimatedLook& look);
  Colours spread(const Colours& colours) const;

 private:
  float black_ = 0;  ///< The heat that gets the palette's first colour.
  float gain_ = 1;
};

}  // namespace emberscope
