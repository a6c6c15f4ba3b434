#pragma once

#include <string_view>

#include "emberscope/stages/colour.hpp"

namespace emberscope {

/// Upright, and multiplied by its alpha. One with a side over `longest_side` is decoded smaller, to
/// about that. Throws an Error that names the cause.
Picture decode_image(std::string_view bytes, int longest_side);

}  // namespace emberscope
