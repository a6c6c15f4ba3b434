#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "emberscope/control/request.hpp"

namespace emberscope {

/// Seconds, as "12.5", "3:05", "1:02:30.5" or "00:01:02,500".
std::optional<double> parse_time(std::string_view text);

/// A scripted show.
class Cues {
 public:
  Cues() = default;
  /// Throws an Error that names `file` and the line.
  Cues(std::string_view text, std::string_view file, const Lookup& lookup);

  /// The next that is due by this tick and has not been given yet; null if there is none.
  const Request* take_due(std::int64_t tick);

 private:
  struct Cue {
    std::int64_t tick;
    Request request;
  };

  std::vector<Cue> cues_;
  std::size_t given_ = 0;
};

}  // namespace emberscope
