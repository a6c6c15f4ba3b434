#pragma once

#include <optional>
#include <utility>

#include "emberscope/stages/dye.hpp"
#include "emberscope/stages/field.hpp"
#include "emberscope/stages/heat_change.hpp"

namespace emberscope {

/// A field, the dyes that ride with it, and room for the next of each.
struct Planes {
  struct Dyed {
    explicit Dyed(Size field) : dyes(no_dyes(field)), scratch(field.halved()) {}

    Dyes dyes;
    Field scratch;
    HeatChange due;  ///< As that of the heat, for all three.
  };

  explicit Planes(Field field) : heat(std::move(field)), scratch(heat.size()) {}

  void resize(Size size) {
    heat = rescaled(heat, size);
    scratch = Field{size};
    if (!dyed) return;
    for (Field& dye : dyed->dyes) dye = rescaled(dye, size.halved());
    dyed->scratch = Field{size.halved()};
  }

  /// Makes the changes that are due.
  void catch_up() {
    change_heat(heat, std::exchange(due, {}));
    if (!dyed) return;
    for (Field& dye : dyed->dyes) change_heat(dye, dyed->due);
    dyed->due = {};
  }

  /// Null without them.
  Dyes* dyes() { return dyed ? &dyed->dyes : nullptr; }
  const Dyes* dyes() const { return dyed ? &dyed->dyes : nullptr; }

  Field heat;
  Field scratch;
  HeatChange due;  ///< What the flame has left for the warp to do on its way.
  std::optional<Dyed> dyed;
};

}  // namespace emberscope
