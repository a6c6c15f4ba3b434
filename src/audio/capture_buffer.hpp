#pragma once

#include <atomic>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "audio/recent_samples.hpp"
#include "emberscope/music/full_scale.hpp"

namespace emberscope::audio {

/// The samples of one capture stream, on their way from its callback to the main thread.
///
/// A server can move a stream to a microphone at any moment. So each sample waits in the ring
/// until somebody has confirmed where it came from.
class CaptureBuffer {
 public:
  /// Real-time.
  void push(std::span<const StereoSample> block) noexcept {
    if (ring_.push(block)) arrived_ += block.size();
  }

  /// Main thread. Says whether the stream has delivered since the last call.
  bool take(std::vector<StereoSample>& out) {
    const std::uint64_t cleared = discarded_ ? taken_ : std::min(confirmed_.load(), arrived());
    const auto count = static_cast<std::size_t>(cleared - taken_);
    taken_ = cleared;
    pop_recent(ring_, count, out);
    std::ranges::transform(out, out.begin(), within_full_scale);
    return count > 0;
  }

  /// In samples since the stream opened.
  std::uint64_t arrived() const { return arrived_; }
  /// Lets the first `count` samples through. The count never falls.
  void confirm(std::uint64_t count) { confirmed_ = count; }
  /// For a stream that nobody can move.
  void confirm_all() { confirm(std::numeric_limits<std::uint64_t>::max()); }
  /// For good: the ring may already hold what nobody asked to hear.
  void discard() { discarded_ = true; }
  bool discarded() const { return discarded_; }

 private:
  Ring<StereoSample> ring_{kRingSamples};
  std::atomic<std::uint64_t> arrived_ = 0;
  std::atomic<std::uint64_t> confirmed_ = 0;
  std::uint64_t taken_ = 0;
  std::atomic<bool> discarded_ = false;
};

}  // namespace emberscope::audio
