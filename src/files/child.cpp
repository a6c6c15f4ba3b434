#include "files/child.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>

#include "emberscope/base/error.hpp"
#include "emberscope/base/text.hpp"

namespace emberscope {
namespace {

int wait_for(pid_t id) {
  int status = 0;
  while (::waitpid(id, &status, 0) < 0 && errno == EINTR) {
  }
  return status;
}

}  // namespace

Child::Child(std::vector<std::string> arguments) : name_(arguments.front()) {
  std::array<int, 2> ends{};
  if (!complaints_ || ::pipe2(ends.data(), O_CLOEXEC) != 0) {
    throw Error("{} cannot be started: {}", name_, system_message());
  }
  const Descriptor reading{ends[0]};
  input_ = Descriptor{ends[1]};

  posix_spawn_file_actions_t actions{};
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, reading.get(), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, ::fileno(complaints_.get()), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, ::fileno(complaints_.get()), STDERR_FILENO);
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

Child::~Child() {
  if (id_ == 0) return;
  ::kill(id_, SIGKILL);
  wait_for(id_);
}

void Child::finish() {
  input_ = Descriptor{};
  const int status = wait_for(std::exchange(id_, 0));
  std::array<char, 400> complaint{};
  std::rewind(complaints_.get());
  // On a full disk, ffmpeg 5 can complain and still exit with 0.
  if (std::fgets(complaint.data(), complaint.size(), complaints_.get()) != nullptr) {
    throw Error("{} failed: {}", name_, trimmed(complaint.data()));
  }
  if (status != 0) throw Error("{} failed without a message; is the disk full?", name_);
}

}  // namespace emberscope
