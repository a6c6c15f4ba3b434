#pragma once

#include "emberscope/ui/windows/interface.hpp"

namespace emberscope {

/// Reads the fonts, so it is for before the show.
Appearance read_appearance();

}  // namespace emberscope
