#pragma once

#include <algorithm>

namespace emberscope {

constexpr int kTickRate = 60;
constexpr float kTickSeconds = 1.0F / kTickRate;

constexpr int ticks_in(float seconds) { return static_cast<int>(seconds * kTickRate); }

/// A cross-fade's progress, 0 to 1, one tick later.
constexpr float faded_further(float faded, float fade_seconds) {
  return std::min(faded + kTickSeconds / std::max(fade_seconds, kTickSeconds), 1.0F);
}

}  // namespace emberscope
