#pragma once

#include "app/live/jukebox.hpp"
#include "app/options.hpp"
#include "emberscope/ui/show_view.hpp"

namespace emberscope {

/// Sets up the engine from what was saved, and leaves in the house the commands for its first
/// tick: the saved settings, then the options. Throws an Error for a wrong option.
EngineSetup open_show(const ShowOptions& show, const LiveOptions& options, House& house,
                      Jukebox& jukebox);

/// Names the keys for help and the panels, as they are bound.
std::string opening_hint(const ControllerStatus& controllers);

}  // namespace emberscope
