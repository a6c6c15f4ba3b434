#pragma once

#include "app/command_line/options.hpp"
#include "app/live/controls.hpp"

namespace emberscope {

/// All that a live show starts from: the user's files, and the options.
struct Opening {
  EngineSetup engine;
  Commands saved;  ///< Restore the settings, ratings and slots.
  SavedQueue queue;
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

/// How to find the controls, and whether a hold has come with the `saved` settings.
std::vector<std::string> opening_news(const Commands& saved, const Settings& settings,
                                      const Controls& controls);

}  // namespace emberscope
