#pragma once

#include <cstddef>
#include <span>

#include "analysis/beat/attacks.hpp"
#include "analysis/beat/average.hpp"
#include "analysis/beat/feature.hpp"
#include "analysis/beat/hop.hpp"
#include "analysis/beat/notes.hpp"

namespace emberscope::tracking {

/// What the last seconds of sound say about beats. Nothing here depends on the volume.
class Evidence {
 public:
  void hear(const Hop& hop);

  /// Newest first. Their repetition gives the tempo.
  std::span<const float> attacks() const { return attack_.scores(); }

  /// How much the sound of `age` hops ago was like a beat, and like the start of a bar.
  float beat_accent(std::size_t age) const;
  float bar_accent(std::size_t age) const;

  /// Whether nothing has been struck for longer than a rest lasts.
  bool stopped() const { return idle_hops_ >= kLongestRest; }

 private:
  static constexpr int kLongestRest = 3 * kHopRate / 2;
  static constexpr float kAttackNoise = 0.03F;  // Hiss of any colour varies by under 0.02.

  void time_rest();

  Average power_{2};
  AttackMeter attack_meter_;
  NoteMeter note_meter_;
  Feature attack_{AttackMeter::kLatency, kAttackNoise};
  Feature sure_attack_{AttackMeter::kLatency, kAttackNoise};
  Feature bass_{NoteMeter::kNoteLatency, 0.05F};
  Feature fresh_{NoteMeter::kNoteLatency, 0.05F};
  Feature harmony_{NoteMeter::kHarmonyLatency, 0.005F};
  float hardest_attack_ = 0;
  int idle_hops_ = kLongestRest;
};

}  // namespace emberscope::tracking
