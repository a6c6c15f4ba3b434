#pragma once

#include <algorithm>
#include <chrono>
#include <memory>
#include <string>
#include <thread>

#include "emberscope/audio/track.hpp"
#include "emberscope/base/error.hpp"

namespace emberscope::audio {

/// A steady level is the easiest sound to recognise.
inline Track steady_track(const std::string& title, float level, double seconds = 60) {
  return [=] {
    const auto left = std::make_shared<std::size_t>();
    const auto read = [=](std::span<StereoSample> block) {
      const std::size_t count = std::min(*left, block.size());
      std::ranges::fill(block.first(count), StereoSample{level, level});
      *left -= count;
      return count;
    };
    const auto seek = [=](double to) {
      *left = static_cast<std::size_t>(std::max(seconds - to, 0.0) * kSampleRate);
    };
    seek(0);
    return OpenTrack{title, read, seconds, seek};
  };
}

inline Track unreadable_track(const std::string& title) {
  return [=]() -> OpenTrack { throw Error("{}: unreadable", title); };
}

/// Tries `condition` every `interval`. The limit only ends a failing test: it is no claim of speed.
template <typename Condition>
bool eventually(Condition condition, std::chrono::microseconds interval) {
  const auto limit = std::chrono::steady_clock::now() + std::chrono::seconds(20);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > limit) return false;
    std::this_thread::sleep_for(interval);
  }
  return true;
}

}  // namespace emberscope::audio
