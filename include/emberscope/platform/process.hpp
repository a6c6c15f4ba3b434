#pragma once

#include <cstdio>

#include "emberscope/base/path.hpp"

// This process's signals and standard streams.

namespace emberscope::platform {

/// From now on Ctrl+C and other requests to end only set a flag, and a closed pipe or an overlong
/// file fails the write instead of ending the program.
void catch_interrupts();
bool interrupted();

bool is_terminal(std::FILE* stream);
/// A path that leads to wherever standard output goes.
Path standard_output_path();

}  // namespace emberscope::platform
