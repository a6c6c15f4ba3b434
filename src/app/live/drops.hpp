#pragma once

#include "app/live/jukebox.hpp"

namespace emberscope {

/// Loads what was dropped on the window: music, palettes, scenes, tables and logos.
void open_dropped(std::vector<Path> paths, const Library& library, House& house, Jukebox& jukebox);

}  // namespace emberscope
