#pragma once

#include <sys/types.h>

#include <cstdio>
#include <string>
#include <vector>

#include "emberscope/base/descriptor.hpp"
#include "emberscope/base/handle.hpp"

namespace emberscope {

inline void close_stream(std::FILE* stream) { std::fclose(stream); }

/// Another program, started without a shell and fed through a pipe. Killed if it is not finished.
class Child {
 public:
  /// Throws an Error if it cannot be started.
  explicit Child(std::vector<std::string> arguments);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  int input() const { return input_.get(); }

  /// Ends its input and waits. Throws an Error with its first complaint, if it fails or complains.
  void finish();

 private:
  std::string name_;
  Descriptor input_;
  Handle<std::FILE, close_stream> complaints_{std::tmpfile()};
  pid_t id_ = 0;
};

}  // namespace emberscope
