#pragma once

#include <cstdio>
#include <string>
#include <vector>

#include "emberscope/base/handle.hpp"
#include "emberscope/platform/descriptor.hpp"

namespace emberscope::platform {

inline void close_stream(std::FILE* stream) { std::fclose(stream); }

/// Another program, started without a shell and fed through a pipe. Killed if it is not finished.
class ChildProcess {
 public:
  /// Throws an Error if it cannot be started.
  explicit ChildProcess(std::vector<std::string> arguments);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  int input() const { return input_.get(); }

  /// Ends its input and waits. Throws an Error with its first message, if it fails or prints one.
  void finish();

 private:
  std::string name_;
  Descriptor input_;
  Handle<std::FILE, close_stream> messages_{std::tmpfile()};
  int id_ = 0;
};

}  // namespace emberscope::platform
