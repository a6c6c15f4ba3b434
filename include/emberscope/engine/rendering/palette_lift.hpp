#pragma once

#include "emberscope/engine/rendering/animated_look.hpp"

namespace emberscope {

/// Scales the colours of a picture that its palette or its mirror has left too dim or too bright.
/// The field cannot know of either, so its exposure cannot help.
class PaletteLift {
 public:
  /// Once a tick, with the colours before any lift.
  void observe(const Field& shown, const Colours& colours, const AnimatedLook& look);
  Colours lifted(const Colours& colours) const;

 private:
  float brightness_ = 0.1F;
  float gain_ = 1;
  float age_ = 0;  ///< From 0 to 1, when it has settled.
};

}  // namespace emberscope
