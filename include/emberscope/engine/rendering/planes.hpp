#pragma once

#include <optional>

#include "emberscope/stages/dye.hpp"
#include "emberscope/stages/field.hpp"

namespace emberscope {

/// A field, the dyes that ride with it, and room for the next of each.
struct Planes {
  struct Dyed {
    explicit Dyed(Size field) : dyes(no_dyes(field)), scratch(field.halved()) {}

    Dyes dyes;
    Field scratch;
  };

  explicit Planes(Field field) : heat(std::move(field)), scratch(heat.size()) {}

  void resize(Size size) {
    heat = rescaled(heat, size);
    scratch = Field{size};
    if (!dyed) return;
    for (Field& dye : dyed->dyes) dye = rescaled(dye, size.halved());
    dyed->scratch = Field{size.halved()};
  }

  /// Null without them.
  Dyes* dyes() { return dyed ? &dyed->dyes : nullptr; }
  const Dyes* dyes() const { return dyed ? &dyed->dyes : nullptr; }

  Field heat;
  Field scratch;
  std::optional<Dyed> dyed;
};

}  // namespace emberscope
