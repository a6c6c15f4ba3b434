#include "analysis/auto_gain.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "emberscope/base/math.hpp"

namespace emberscope {

void AutoGain::hear(float level_db) {
  // A song seldom falls this far and stays there, so someone has turned it down.
  constexpr float kVolumeChangeDb = 18;
  constexpr float kReleaseDbPerTick = 0.4F * kTickSeconds;

  if (level_db < kGateDb) {
    ticks_below_gate_ = std::min(ticks_below_gate_ + 1, kGateHoldTicks);
    if (silent()) return;
  } else {
    // What follows a silence may be at any volume.
    if (silent()) ticks_heard_ = 0;
    ticks_below_gate_ = 0;
  }
  recent_db_[ticks_heard_++ % recent_db_.size()] = level_db;
  const float peak_db =
      std::ranges::max(std::span{recent_db_}.first(std::min(ticks_heard_, recent_db_.size())));

  if (level_db > reference_db_) {
    reference_db_ = std::max(mix(reference_db_, level_db, 0.3F), level_db - 3);
  } else if (peak_db < reference_db_ - kVolumeChangeDb) {
    reference_db_ = peak_db;
  } else {
    reference_db_ -= kReleaseDbPerTick;
  }
}

float AutoGain::gain() const {
  // Sound that barely clears the gate is more noise than music, and stays small.
  constexpr float kFaintestReferenceDb = kGateDb + 10;
  const float open = 1 - real(ticks_below_gate_) / kGateHoldTicks;
  return open * std::pow(10.0F, -std::max(reference_db_, kFaintestReferenceDb) / 20);
}

}  // namespace emberscope
