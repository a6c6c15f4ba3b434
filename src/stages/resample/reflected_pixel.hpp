#pragma once

#include <algorithm>
#include <cstdlib>

namespace emberscope {

/// The pixel that shows at a place among the reflections of so many.
inline int reflected_pixel(int at, int pixels) {
  if (at >= 0 && at < pixels) return at;
  const int period = std::max(2 * (pixels - 1), 1);
  const int within = std::abs(at) % period;
  return std::min(within, period - within);
}

}  // namespace emberscope
