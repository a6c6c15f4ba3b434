#pragma once

#include <optional>

#include "app/application/application.hpp"
#include "app/command_line/options.hpp"
#include "emberscope/control/osc/osc.hpp"

namespace emberscope {

/// All that a live show starts from: the user's files, and the options.
struct Opening {
  ApplicationSetup application;
  Cues cues;
  std::optional<OscServer> osc;
};

/// Throws an Error for a wrong option.
Opening read_opening(const ShowOptions& show, const LiveOptions& options, const Folders& folders);

}  // namespace emberscope
