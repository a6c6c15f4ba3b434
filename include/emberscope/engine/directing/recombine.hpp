#pragma once

#include "emberscope/model/scene/library.hpp"

namespace emberscope {

struct RecombinationWish {
  float energy = 0.5F;
  bool dark = false;  ///< It is not to light the room.
};

/// A new scene made of parts of the library's scenes that suit one another.
Scene recombine(const Library& library, const Ratings& ratings, RecombinationWish wish,
                Random& random);

/// A near relative of `scene`, under its name. Each `kind`, from 0 to 3, varies other parts: the
/// colours, the movement, the figure, or the mirror and the numbers.
Scene mutate(const Scene& scene, int kind, const Library& library, Random& random);

}  // namespace emberscope
