#pragma once

#include <optional>

#include "emberscope/engine/animated_look.hpp"

namespace emberscope {

/// Moves a field by a look's warp, and holds the mesh and any fluid.
class WarpStage {
 public:
  explicit WarpStage(Size size) : mesh_(size) {}

  void move(Field& field, Field& scratch, const AnimatedLook& look, const AudioFrame& audio,
            float fade_seconds);
  void resize(Size size);

  /// Null unless the warp is a fluid.
  Fluid* air() { return air_ ? &*air_ : nullptr; }

 private:
  MovingMesh mesh_;
  std::optional<Fluid> air_;
};

}  // namespace emberscope
