#include "app/command_line/command_line.hpp"
#include "app/command_line/options.hpp"
#include "emberscope/platform/process.hpp"
#include "emberscope/platform/sound_libraries.hpp"
#include "emberscope/stages/processor.hpp"

int main(int count, char** words) {
  using namespace emberscope;
  try {
    std::vector<std::string> arguments = platform::begin_program({words, words + count});
    platform::prepare_sound_libraries();
    const char* simd = std::getenv("EMBERSCOPE_SIMD");
    blame("EMBERSCOPE_SIMD", [&] { limit_simd(simd != nullptr ? simd : ""); });
    run_command_line(std::move(arguments));
    if (std::fflush(stdout) != 0) throw Error("standard output cannot be written");
    platform::end_program(0);
  } catch (const std::exception& failure) {
    platform::report_failure(std::string{"emberscope: "} + failure.what());
    platform::end_program(dynamic_cast<const UsageError*>(&failure) != nullptr ? 2 : 1);
  }
}
