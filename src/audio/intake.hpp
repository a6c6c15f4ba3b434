#pragma once

#include <atomic>
#include <span>
#include <vector>

#include "audio/samples.hpp"

namespace emberscope::audio {

/// The samples of one capture stream, on their way from its callback to the main thread.
///
/// A server can move a stream to a microphone at any moment. So samples come out only while
/// somebody vouches for where they come from, and wait in the ring while that is in doubt.
class Intake {
 public:
  /// Real-time.
  void push(std::span<const StereoSample> block) noexcept { ring_.push(block); }

  /// Main thread. Says whether the stream has delivered since the last call.
  bool take(std::vector<StereoSample>& out) {
    // Counted first, so that the verdict is newer than every sample that it lets through.
    const std::size_t waiting = ring_.size();
    const std::size_t count = trusted_ && !condemned_ ? waiting : 0;
    pop_recent(ring_, count, out);
    std::ranges::transform(out, out.begin(), tamed);
    return count > 0;
  }

  void trust() { trusted_ = true; }
  void doubt() { trusted_ = false; }
  /// For good: the ring may already hold what nobody asked to hear.
  void condemn() { condemned_ = true; }
  bool condemned() const { return condemned_; }

 private:
  Ring<StereoSample> ring_{kRingSamples};
  std::atomic<bool> trusted_ = false;
  std::atomic<bool> condemned_ = false;
};

}  // namespace emberscope::audio
