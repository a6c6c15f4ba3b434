#include "platform/running_program.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <optional>

#include "emberscope/base/error.hpp"

namespace emberscope::platform {

Pipe make_pipe() {
  std::array ends{-1, -1};
  if (::pipe2(ends.data(), O_CLOEXEC) != 0) return {};
  return {Descriptor{ends[0]}, Descriptor{ends[1]}};
}

Handle<std::FILE, close_stream> temporary_file() {
  return Handle<std::FILE, close_stream>{std::tmpfile()};
}

struct RunningProgram::Process {
  pid_t id = 0;
  std::optional<int> status;
};

RunningProgram::RunningProgram(std::vector<std::string> arguments, int input, std::FILE* output,
                               ChildProcess::Complaints complaints)
    : process_(std::make_unique<Process>()) {
  posix_spawn_file_actions_t actions{};
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, ::fileno(output), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, ::fileno(output), STDERR_FILENO);
  if (complaints == ChildProcess::Complaints::kDropped)
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
  posix_spawnattr_t attributes{};
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

  std::vector<char*> words(arguments.size() + 1);
  std::ranges::transform(arguments, words.begin(), [](std::string& word) { return word.data(); });
  const int failure =
      ::posix_spawnp(&process_->id, words[0], &actions, &attributes, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  posix_spawnattr_destroy(&attributes);
  if (failure == ENOENT) throw Error("needs the program {}, which is not installed", arguments[0]);
  if (failure != 0) throw Error("{} cannot be started: {}", arguments[0], system_message(failure));
}

RunningProgram::~RunningProgram() {
  if (!process_->status) ::kill(process_->id, SIGKILL);
  await_end();
}

bool RunningProgram::has_ended() {
  int status = 0;
  if (!process_->status && ::waitpid(process_->id, &status, WNOHANG) != 0)
    process_->status = status;
  return process_->status.has_value();
}

Ending RunningProgram::await_end() {
  for (int status = 0; !process_->status;) {
    if (::waitpid(process_->id, &status, 0) >= 0 || errno != EINTR) process_->status = status;
  }
  const int status = *process_->status;
  return WIFSIGNALED(status) ? Ending{.signal = WTERMSIG(status)}
                             : Ending{.status = static_cast<unsigned>(WEXITSTATUS(status))};
}

}  // namespace emberscope::platform
