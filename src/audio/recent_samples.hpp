#pragma once

#include <algorithm>
#include <vector>

#include "emberscope/base/ring.hpp"
#include "emberscope/music/sample.hpp"

namespace emberscope::audio {

/// The size of every ring between two threads: 1.4 seconds.
constexpr std::size_t kRingSamples = 1U << 16U;
/// The most that the show is handed at once.
constexpr std::size_t kRecentSamples = kSampleRate / 4;

/// Takes the first `count` samples from `ring`, and puts the recent ones in `out`. A reader that
/// was held up must not be left with a backlog.
template <typename T>
void pop_recent(Ring<T>& ring, std::size_t count, std::vector<T>& out) {
  // A ring this full has been turning new blocks away, so even its newest are old.
  const bool overflowed = ring.room() < kRingSamples / 8;
  out.resize(overflowed ? 0 : std::min(count, kRecentSamples));
  ring.drop(count - out.size());
  ring.pop(out);
}

}  // namespace emberscope::audio
