#pragma once

#include <span>

#include "emberscope/stages/catalogue.hpp"
#include "emberscope/stages/resample.hpp"

namespace emberscope {

struct CopySettings {
  Mode mode;
  float size = 1;
  float turn = 0;
  float spread = 1;
  float keep = 0.95F;
  float trail = 0;
  float hue = 0;

  bool operator==(const CopySettings&) const = default;
};

/// Copies are written upright and about the origin, like warps. This is where those lie.
struct CopyFrame {
  Vec2 centre;
  Vec2 right{1, 0};
};

/// Fills the field with copies of itself each tick, so that any figure grows into a fractal.
struct Copying {
  Entry entry;
  int count = 0;
  /// Says where copy number `copy` reads.
  void (*map)(int copy, CopySettings settings, CopyFrame frame, SourceMap& map) = nullptr;
  /// How far it turns for a sideways flame on a wide screen, in turns. A quarter would put its ends
  /// off the screen, and all their copies too.
  float lean = 0.095F;
};

std::span<const Copying> copyings();

/// Cools a field towards its edges, so that its copies show no frame.
void fade_edges(Field& field);

}  // namespace emberscope
