#pragma once

#include <cstdint>
#include <cstdio>
#include <memory>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include "emberscope/base/handle.hpp"
#include "emberscope/platform/descriptor.hpp"

namespace emberscope::platform {

inline void close_stream(std::FILE* stream) { std::fclose(stream); }

class RunningProgram;

/// Another program, started without a shell and fed through a pipe. Killed if it is not finished.
class ChildProcess {
 public:
  enum class Complaints { kKept, kDropped };

  /// Throws an Error if it cannot be started. `complaints` are what it writes to standard error.
  explicit ChildProcess(std::vector<std::string> arguments,
                        Complaints complaints = Complaints::kKept);
  ~ChildProcess();

  /// Says false once it has stopped reading.
  bool feed(std::span<const std::uint8_t> bytes) const;

  /// Ends its input and waits. Throws an Error that says how it ended, if it fails or prints.
  void finish();
  /// Waits for its end, and gives all that it printed; or nothing, at `stop`.
  std::string await_output(const std::stop_token& stop);

 private:
  std::string name_;
  Descriptor input_;
  Handle<std::FILE, close_stream> messages_;
  std::unique_ptr<RunningProgram> program_;
};

}  // namespace emberscope::platform
