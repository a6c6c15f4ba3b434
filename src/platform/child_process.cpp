#include "emberscope/platform/child_process.hpp"

#include <unistd.h>

#include <array>

#include "emberscope/base/error.hpp"
#include "emberscope/base/text.hpp"
#include "emberscope/base/worker.hpp"
#include "platform/running_program.hpp"

namespace emberscope::platform {

ChildProcess::ChildProcess(std::vector<std::string> arguments, Complaints complaints)
    : name_(arguments.front()), messages_(temporary_file()) {
  auto [reading, writing] = make_pipe();
  if (!messages_ || !writing) throw Error("{} cannot be started: {}", name_, system_message());
  input_ = std::move(writing);
  program_ = std::make_unique<RunningProgram>(std::move(arguments), reading.get(), messages_.get(),
                                              complaints);
}

ChildProcess::~ChildProcess() = default;

bool ChildProcess::feed(std::span<const std::uint8_t> bytes) const {
  while (!bytes.empty()) {
    const auto count = ::write(input_.get(), bytes.data(), static_cast<unsigned>(bytes.size()));
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) bytes = bytes.subspan(count);
  }
  return true;
}

void ChildProcess::finish() {
  input_ = Descriptor{};
  const auto [status, signal] = program_->await_end();
  if (signal != 0) throw Error("{} was killed by signal {}", name_, signal);
  std::array<char, 400> message{};
  std::rewind(messages_.get());
  // On a full disk, ffmpeg 5 can print an error and still exit with 0.
  if (std::fgets(message.data(), message.size(), messages_.get()) != nullptr) {
    throw Error("{} failed: {}", name_, trimmed(message.data()));
  }
  if (status != 0) throw Error("{} stopped early with status {}, and gave no cause", name_, status);
}

std::string ChildProcess::await_output(const std::stop_token& stop) {
  while (!program_->has_ended()) {
    if (!rest(stop, std::chrono::milliseconds{20})) return {};
  }
  std::rewind(messages_.get());
  std::string output;
  for (int letter = 0; (letter = std::fgetc(messages_.get())) != EOF;)
    output += static_cast<char>(letter);
  return output;
}

}  // namespace emberscope::platform
