#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "emberscope/engine/engine.hpp"

namespace emberscope {

/// Lines that show for a moment.
class Notices {
 public:
  using Time = std::chrono::steady_clock::time_point;

  enum class Kind { kChange, kNews, kProblem };

  struct Notice {
    std::string text;
    Kind kind;
    Time until;
  };

  /// A change replaces the last change; the other kinds pile up, to a few.
  void post(Kind kind, std::string text);
  /// Names what a command, which the engine has just obeyed, has changed.
  void report(const Command& command, const Engine& engine);

  /// Drops those whose time is up, and gives the rest.
  const std::vector<Notice>& current();

 private:
  std::vector<Notice> notices_;
};

}  // namespace emberscope
