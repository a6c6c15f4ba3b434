#pragma once

#include "app/live/controls.hpp"
#include "app/options.hpp"

namespace emberscope {

/// All that a live show starts from: the user's files, and the options.
struct Opening {
  EngineSetup engine;
  Commands saved;  ///< Restore the settings, ratings and slots.
  std::vector<Path> tracks;
  Commands asked;  ///< By the options.
  Cues cues;
  Bindings bindings;
  std::optional<OscServer> osc;
  Path scene_file;  ///< Empty unless --scene names one.
  Problems problems;
};

/// Throws an Error for a wrong option.
Opening read_opening(const ShowOptions& show, const LiveOptions& options, const Folders& folders);

/// Names the keys for help and the panels, as they are bound.
std::string opening_hint(const ControllerStatus& controllers);

}  // namespace emberscope
