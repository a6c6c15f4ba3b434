#pragma once

#include <string>

#include "emberscope/stages/colour.hpp"

namespace emberscope {

/// A pixel to a square, black on white, with the margin that a camera needs.
Picture qr_code(const std::string& text);

}  // namespace emberscope
