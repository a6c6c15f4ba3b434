#include <fmt/core.h>

#include "app/command_line.hpp"
#include "app/options.hpp"
#include "emberscope/platform/sound_libraries.hpp"

int main(int count, char** arguments) {
  try {
    emberscope::platform::silence_sound_libraries();
    emberscope::run_command_line({arguments + 1, arguments + count});
    if (std::fflush(stdout) != 0) throw emberscope::Error("standard output cannot be written");
    return 0;
  } catch (const std::exception& failure) {
    std::fprintf(stderr, "emberscope: %s\n", failure.what());
    return dynamic_cast<const emberscope::UsageError*>(&failure) != nullptr ? 2 : 1;
  }
}
