#pragma once

#include <cstdio>
#include <cstdlib>
#include <span>
#include <string>
#include <vector>

#include "emberscope/base/path.hpp"

// This process's start, signals and standard streams.

namespace emberscope::platform {

/// First of all, before any thread. Readies the standard streams and the environment, and gives the
/// arguments after the program's name, in UTF-8.
std::vector<std::string> begin_program(std::span<char*> arguments);
/// Ends the program without the destructors of static objects, which an abandoned Worker, or a
/// library's thread, may still be using.
[[noreturn]] inline void end_program(int status) {
  std::fflush(nullptr);
  std::_Exit(status);
}

/// One line on standard error or, where nobody could read that, in a box on the screen.
void report_failure(const std::string& line);

/// From now on Ctrl+C and other requests to end only set a flag, and a closed pipe or an overlong
/// file fails the write instead of ending the program.
void catch_interrupts();
bool interrupted();

bool is_terminal(std::FILE* stream);
/// A path that leads to wherever standard output goes, if there is one.
Path standard_output_path();

}  // namespace emberscope::platform
