#pragma once

#include "emberscope/platform/child_process.hpp"

// The calls of each system that a ChildProcess is made of.

namespace emberscope::platform {

/// Either end is none, on failure. No other program inherits them.
struct Pipe {
  Descriptor reading;
  Descriptor writing;
};

Pipe make_pipe();
/// Gone once it is closed. Null on failure.
Handle<std::FILE, close_stream> temporary_file();

/// Both are 0 for a success.
struct Ending {
  unsigned status = 0;
  int signal = 0;  ///< That killed it.
};

/// Killed, unless it has ended. It does not get the terminal's Ctrl+C, which is ours to handle.
class RunningProgram {
 public:
  /// Throws an Error if it cannot be started.
  RunningProgram(std::vector<std::string> arguments, int input, std::FILE* output,
                 ChildProcess::Complaints complaints);
  RunningProgram(const RunningProgram&) = delete;
  RunningProgram& operator=(const RunningProgram&) = delete;
  ~RunningProgram();

  bool has_ended();
  Ending await_end();

 private:
  struct Process;
  std::unique_ptr<Process> process_;
};

}  // namespace emberscope::platform
