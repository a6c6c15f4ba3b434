#pragma once

#include <atomic>
#include <cstdint>
#include <span>
#include <vector>

#include "audio/recent_samples.hpp"
#include "emberscope/base/worker.hpp"

namespace emberscope::audio {

/// Numbers each playing of a track, upwards from 1.
using Serial = std::uint32_t;

struct TrackSample {
  StereoSample sound;
  Serial serial = 0;  ///< 0 in the silence of a pause or a gap.
};

/// Carries music from the decoding thread, past the speakers, to the main thread.
class PlaybackBuffer {
 public:
  /// Decoding thread. False if there is no room yet.
  bool load(std::span<const TrackSample> block) { return decoded_.push(block); }

  /// Real-time. Fills `out`, whose first sample will sound after `latency`.
  void play(std::span<StereoSample> out, Clock::duration latency) noexcept;

  // The rest is for the main thread.

  /// Does the work of an output that has stopped. The content of `scratch` is lost.
  void play_unheard(std::span<StereoSample> scratch) noexcept;
  /// What has sounded since the last call.
  void take(std::vector<TrackSample>& out);
  /// Whether an output has called `play` since the last call.
  bool was_played() { return played_.exchange(false); }

  void discard_before(Serial serial) { oldest_wanted_ = serial; }
  void set_paused(bool paused) { paused_ = paused; }
  bool paused() const { return paused_; }
  /// Cubed, as the sound servers' sliders are, so that equal steps sound equal.
  void set_volume(float volume) { wanted_gain_ = volume * volume * volume; }

 private:
  void advance(std::span<StereoSample> out, Clock::time_point end) noexcept;
  void apply_gain(std::span<StereoSample> out) noexcept;
  void fill(std::span<TrackSample> block) noexcept;

  Ring<TrackSample> decoded_{kRingSamples};
  Ring<TrackSample> heard_{kRingSamples};
  /// Its holder is the one reader of `decoded_` and the one writer of `heard_`. Nobody waits for
  /// it.
  std::atomic_flag advancing_;
  /// When the newest sample of `heard_` leaves the speakers.
  std::atomic<Clock::time_point> heard_by_{Clock::time_point()};
  std::atomic<Serial> oldest_wanted_ = 0;
  std::atomic<bool> paused_ = false;
  std::atomic<bool> played_ = false;
  std::atomic<float> wanted_gain_ = 1;
  std::atomic<float> gain_ = 1;  ///< At the end of the last block.

  static_assert(decltype(heard_by_)::is_always_lock_free);
};

}  // namespace emberscope::audio
