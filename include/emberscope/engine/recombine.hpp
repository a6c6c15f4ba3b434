#pragma once

#include "emberscope/engine/library.hpp"

namespace emberscope {

/// A new scene made of parts of the library's scenes that suit one another.
Scene recombine(const Library& library, const Ratings& ratings, float energy, Random& random);

}  // namespace emberscope
