#pragma once

#include "emberscope/engine/rendering/animated_look.hpp"

namespace emberscope {

/// What the master controls and the rest do to every layer.
struct SpeedAndFuel {
  float speed = 1;
  float fuel = 1;  ///< The share of their heat that waves and edges keep.

  void apply(AnimatedLook& look) const;
};

}  // namespace emberscope
