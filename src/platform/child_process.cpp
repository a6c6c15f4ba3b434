#include "emberscope/platform/child_process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>

#include "emberscope/base/error.hpp"
#include "emberscope/base/text.hpp"
#include "emberscope/base/worker.hpp"

namespace emberscope::platform {
namespace {

int wait_for(pid_t id) {
  int status = 0;
  while (::waitpid(id, &status, 0) < 0 && errno == EINTR) {
  }
  return status;
}

}  // namespace

ChildProcess::ChildProcess(std::vector<std::string> arguments, Complaints complaints)
    : name_(arguments.front()) {
  std::array<int, 2> ends{};
  if (!messages_ || ::pipe2(ends.data(), O_CLOEXEC) != 0) {
    throw Error("{} cannot be started: {}", name_, system_message());
  }
  const Descriptor reading{ends[0]};
  input_ = Descriptor{ends[1]};

  posix_spawn_file_actions_t actions{};
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, reading.get(), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, ::fileno(messages_.get()), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, ::fileno(messages_.get()), STDERR_FILENO);
  if (complaints == Complaints::kDropped)
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
  // In a group of its own it does not get the terminal's Ctrl+C, which is ours to handle.
  posix_spawnattr_t attributes{};
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

  std::vector<char*> words(arguments.size() + 1);
  std::ranges::transform(arguments, words.begin(), [](std::string& word) { return word.data(); });
  const int failure =
      ::posix_spawnp(&id_, name_.c_str(), &actions, &attributes, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  posix_spawnattr_destroy(&attributes);
  if (failure == ENOENT) throw Error("needs the program {}, which is not installed", name_);
  if (failure != 0) throw Error("{} cannot be started: {}", name_, system_message(failure));
}

ChildProcess::~ChildProcess() {
  if (id_ == 0) return;
  ::kill(id_, SIGKILL);
  wait_for(id_);
}

void ChildProcess::finish() {
  input_ = Descriptor{};
  const int status = wait_for(std::exchange(id_, 0));
  std::array<char, 400> message{};
  std::rewind(messages_.get());
  // On a full disk, ffmpeg 5 can print an error and still exit with 0.
  if (std::fgets(message.data(), message.size(), messages_.get()) != nullptr) {
    throw Error("{} failed: {}", name_, trimmed(message.data()));
  }
  if (status != 0) throw Error("{} failed without a message; is the disk full?", name_);
}

std::string ChildProcess::await_output(const std::stop_token& stop) {
  while (::waitpid(id_, nullptr, WNOHANG) == 0) {
    if (!rest(stop, std::chrono::milliseconds{50})) return {};
  }
  id_ = 0;
  std::rewind(messages_.get());
  std::string output;
  for (int letter = 0; (letter = std::fgetc(messages_.get())) != EOF;)
    output += static_cast<char>(letter);
  return output;
}

}  // namespace emberscope::platform
