#pragma once

#include <optional>

#include "emberscope/engine/rendering/animated_look.hpp"
#include "emberscope/engine/rendering/planes.hpp"
#include "emberscope/model/formulas/formula_runner.hpp"

namespace emberscope {

/// Moves a field by a look's warp, and holds the mesh and any fluid.
class WarpStage {
 public:
  explicit WarpStage(Size size) : mesh_(size), dye_mesh_(size.halved()), formula_flow_(size) {}

  /// `reaction` may be null.
  void move(Planes& planes, const Reaction* reaction, const AnimatedLook& look,
            const SignalSource& source, float fade_seconds);
  void resize(Size size);

  /// Null unless the warp is a fluid.
  Fluid* air() { return air_ ? &*air_ : nullptr; }

 private:
  void run_formulas(Size size, const AnimatedLook& look, const SignalSource& source);

  MovingMesh mesh_;
  Mesh dye_mesh_;
  std::optional<Fluid> air_;
  FormulaRunner formulas_;
  FlowGrid formula_flow_;
};

}  // namespace emberscope
