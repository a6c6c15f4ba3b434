#pragma once

#include <optional>

#include "emberscope/stages/field.hpp"

namespace emberscope {

/// Makes a part for a picture of this size when it is first needed, and frees it once it is not.
/// Gives back `needed`.
template <typename Part>
bool keep_while(bool needed, std::optional<Part>& part, Size size) {
  if (!needed) {
    part.reset();
  } else if (!part) {
    part.emplace(size);
  }
  return needed;
}

}  // namespace emberscope
