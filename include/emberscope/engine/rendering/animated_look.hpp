#pragma once

#include "emberscope/model/scene/look.hpp"

namespace emberscope {

/// A look as one tick plays it: with its ties, its steering, the song and the exposure applied.
/// What is saved, and what Backspace returns to, is never this.
struct AnimatedLook : Look {
  float pace = 1;    ///< How many ticks' worth of movement the tick holds.
  float speed = 1;   ///< The part of the pace that is the master's, which a DOOM fire follows too.
  float zoom = 0;    ///< The share by which the picture grows in it, besides the warp.
  float facing = 0;  ///< Turns anticlockwise from upright.
  bool adapted = false;  ///< Its flame blows the heat one way, and it was not made for that.
  Draught draught = Draught::kCalm;
  float draught_share = 1;  ///< Of its usual strength.
  float reheat = 1;         ///< Multiplies the heat that the flame leaves.
  float warmth = 1;         ///< Multiplies each heat as it is coloured.
  float light = 1;          ///< Multiplies the colours, and those of the ground.
  /// The palette is lifted or lowered to keep the mean brightness between these. Only automatic
  /// exposure sets them.
  float least_brightness = 0;
  float most_brightness = 1;
  WaveSettings particles;

  Pose pose() const { return {facing, centre}; }
};

}  // namespace emberscope
