#pragma once

#include <array>
#include <cstddef>

#include "emberscope/music/sample.hpp"

namespace emberscope {

/// Finds the playback volume, while leaving a song its quiet passages.
class AutoGain {
 public:
  static constexpr float kGateDb = -66;

  /// Once a tick, with the level of the newest sound.
  void hear(float level_db);

  bool silent() const { return ticks_below_gate_ >= kGateHoldTicks; }
  /// Brings the song's loud moments to an RMS of 1, and noise below the gate to nothing.
  float gain() const;

 private:
  static constexpr int kGateHoldTicks = ticks_in(0.3F);

  std::array<float, ticks_in(1.5F)> recent_db_{};
  std::size_t ticks_heard_ = 0;
  float reference_db_ = kGateDb;
  int ticks_below_gate_ = kGateHoldTicks;
};

}  // namespace emberscope
