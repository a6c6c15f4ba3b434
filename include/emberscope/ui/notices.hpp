#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "emberscope/engine/engine.hpp"

namespace emberscope {

/// Lines that show for a moment. News and problems wait until someone is there to read them.
class Notices {
 public:
  using Time = std::chrono::steady_clock::time_point;

  enum class Kind { kChange, kNews, kProblem };

  struct Notice {
    std::string text;
    Kind kind;
    std::optional<Time> until;  ///< Nothing until it is first shown.
  };

  void tell(std::string news) { post(Kind::kNews, std::move(news)); }
  /// Of many, shows the first few and counts the rest.
  void warn(const std::vector<std::string>& problems);
  /// Names for a moment what a command, which the engine has just applied, has changed.
  void report(const Command& command, const Engine& engine);
  /// The same for a change by someone else, over OSC, which must not be missed.
  void announce_remote(const Command& command, const Engine& engine);

  /// Drops those whose time is up, and gives the rest, which count as shown from now on.
  const std::vector<Notice>& current();

 private:
  /// A change replaces the last change; the other kinds pile up, to a few.
  void post(Kind kind, std::string text);

  std::vector<Notice> notices_;
};

}  // namespace emberscope
