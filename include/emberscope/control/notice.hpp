#pragma once

#include <string>

namespace emberscope {

/// A line that the host sees for a moment.
struct Notice {
  enum class Kind { kChange, kNews, kProblem };

  std::string text;
  Kind kind;
};

}  // namespace emberscope
