#pragma once

#include "emberscope/ui/interface.hpp"

namespace emberscope {

/// Reads the fonts, so it is for before the show.
Appearance read_appearance();

}  // namespace emberscope
