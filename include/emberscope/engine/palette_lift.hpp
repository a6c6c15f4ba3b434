#pragma once

#include "emberscope/stages/colour.hpp"

namespace emberscope {

/// Brightens the colours of a picture that a dark palette or a mirror has left too dim. The field
/// cannot know of either, so its exposure cannot help.
class PaletteLift {
 public:
  /// Once a tick, with the colours before any lift. `wanted` is the least mean brightness.
  void observe(const Field& shown, const Colours& colours, float wanted);
  Colours lifted(const Colours& colours) const;

 private:
  float brightness_ = 0.1F;
  float gain_ = 1;
};

}  // namespace emberscope
