#pragma once

#include "emberscope/engine/rendering/animated_look.hpp"

namespace emberscope {

/// With flame.steer, makes a whole scene behave as its flame's name says. A stencil alone moves
/// heat by a pixel or so, which any warp overrules.
class Steering {
 public:
  void apply(AnimatedLook& look, Size field) const;
  /// Once a tick: swings towards the way that the flame faces.
  void advance(const Look& look);
  /// Faces that way at once.
  void snap(const Look& look);

 private:
  float facing_ = 0;
  float speed_ = 0;  ///< Turns a tick.
};

/// Whether a look's warp and waves are written for heat that rises or spreads, and so can be
/// steered.
bool is_written_upright(const Look& look);

}  // namespace emberscope
