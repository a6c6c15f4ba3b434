#include "emberscope/platform/process.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <initializer_list>

namespace emberscope::platform {
namespace {

std::atomic<bool> signalled = false;

}  // namespace

void catch_interrupts() {
  struct sigaction action {};
  action.sa_handler = [](int) { signalled = true; };
  for (const int number : {SIGINT, SIGTERM}) ::sigaction(number, &action, nullptr);
  // Under nohup it is ignored, and should stay so.
  if (std::signal(SIGHUP, action.sa_handler) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);
  for (const int number : {SIGPIPE, SIGXFSZ}) std::signal(number, SIG_IGN);
}

bool interrupted() { return signalled; }

bool is_terminal(std::FILE* stream) { return ::isatty(::fileno(stream)) != 0; }

Path standard_output_path() { return "/dev/stdout"; }

}  // namespace emberscope::platform
