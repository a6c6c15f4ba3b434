#pragma once

#include <string>
#include "emberscope/base/path.hpp"

namespace emberscope {

/// A line that the host sees for a moment.
struct Notice {
  enum class Kind { kChange, kNews, kProblem };

  std::string text;
  Kind kind;
  Path file;  ///< One that has been made, if it tells of that.
};

}  // namespace emberscope
