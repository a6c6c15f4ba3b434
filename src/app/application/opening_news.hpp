#pragma once

#include <string>
#include <vector>

#include "emberscope/control/snapshot.hpp"
#include "emberscope/engine/command.hpp"

namespace emberscope {

/// How to find the controls, and what has come with the `saved` settings that a host may not
/// expect.
std::vector<std::string> opening_news(const Commands& saved, const Snapshot& now);

}  // namespace emberscope
