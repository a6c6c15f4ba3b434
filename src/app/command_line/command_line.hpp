#pragma once

#include <string>
#include <vector>

#include "app/command_line/subcommands.hpp"

namespace emberscope {

/// Takes the arguments after the program's name, and runs the subcommand.
void run_command_line(std::vector<std::string> arguments);

/// How the program, or one subcommand, is called.
struct Usage {
  std::string synopsis;
  std::string description;
  std::vector<Listed> options;
};

std::vector<Usage> usages();

}  // namespace emberscope
