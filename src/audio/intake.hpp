#pragma once

#include <atomic>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "audio/samples.hpp"

namespace emberscope::audio {

/// The samples of one capture stream, on their way from its callback to the main thread.
///
/// A server can move a stream to a microphone at any moment. So each sample waits in the ring
/// until somebody has vouched for where it came from.
class Intake {
 public:
  /// Real-time.
  void push(std::span<const StereoSample> block) noexcept {
    if (ring_.push(block)) arrived_ += block.size();
  }

  /// Main thread. Says whether the stream has delivered since the last call.
  bool take(std::vector<StereoSample>& out) {
    const std::uint64_t cleared = condemned_ ? taken_ : std::min(vouched_.load(), arrived());
    const auto count = static_cast<std::size_t>(cleared - taken_);
    taken_ = cleared;
    pop_recent(ring_, count, out);
    std::ranges::transform(out, out.begin(), tamed);
    return count > 0;
  }

  /// In samples since the stream opened.
  std::uint64_t arrived() const { return arrived_; }
  /// Lets the first `count` samples through. The count never falls.
  void vouch_for(std::uint64_t count) { vouched_ = count; }
  /// For a stream that nobody can move.
  void vouch_for_all() { vouch_for(std::numeric_limits<std::uint64_t>::max()); }
  /// For good: the ring may already hold what nobody asked to hear.
  void condemn() { condemned_ = true; }
  bool condemned() const { return condemned_; }

 private:
  Ring<StereoSample> ring_{kRingSamples};
  std::atomic<std::uint64_t> arrived_ = 0;
  std::atomic<std::uint64_t> vouched_ = 0;
  std::uint64_t taken_ = 0;
  std::atomic<bool> condemned_ = false;
};

}  // namespace emberscope::audio
