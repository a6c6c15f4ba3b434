#pragma once

#include <chrono>

namespace emberscope {

/// How long a finished frame waited for its display.
struct RefreshWait {
  std::chrono::nanoseconds time{};
  int hertz = 0;  ///< As the system rounds it. 0 if it is not known, or nothing was waited for.
};

}  // namespace emberscope
