#pragma once

#include <span>

#include "emberscope/stages/smooth_map.hpp"
#include "emberscope/stages/warp.hpp"

namespace emberscope {

/// Which parts of the screen a second palette takes over. They move slowly.
struct PaletteLayout {
  Entry entry;
  /// `most` is the share where it takes over most fully.
  void (*lay_out)(SmoothMap& share, Moment moment, float most);
};

std::span<const PaletteLayout> palette_layouts();

}  // namespace emberscope
