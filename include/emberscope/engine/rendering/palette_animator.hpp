#pragma once

#include "emberscope/engine/rendering/animated_look.hpp"

namespace emberscope {

/// What a palette goes by in one tick.
struct PaletteTick {
  float pulse = 0;
  float fade_seconds = 0;
  bool still = false;  ///< Only a fade goes on.
};

/// The last step of every palette before it is shown in a picture of this size.
Colours as_shown(Colours colours, const AnimatedLook& look, Size picture);

/// A palette as it moves: fading from the last one, cycling, pulsing and turning in hue.
class PaletteAnimator {
 public:
  /// Once a tick.
  void advance(const PaletteRef& palette, const AnimatedLook& look, const PaletteTick& tick);

  const Colours& colours() const { return colours_; }

 private:
  PaletteRef palette_;
  bool cycling_ = false;
  Colours leaving_;
  Colours colours_;
  float faded_ = 1;
  float phase_ = 0;  ///< Of the cycle, in turns.
};

}  // namespace emberscope
