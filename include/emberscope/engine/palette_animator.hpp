#pragma once

#include "emberscope/engine/look.hpp"

namespace emberscope {

/// The palette as it moves: fading from the last one, cycling, and pulsing.
class PaletteAnimator {
 public:
  /// Once a tick. While `still`, only the fade goes on.
  Colours advance(const PaletteSettings& settings, float pulse, float fade_seconds, bool still);

 private:
  PaletteRef palette_;
  bool cycling_ = false;
  Colours leaving_;
  Colours last_;
  float faded_ = 1;
  float phase_ = 0;  ///< Of the cycle, in turns.
};

}  // namespace emberscope
