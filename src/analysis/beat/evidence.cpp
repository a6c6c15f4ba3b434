#include "analysis/beat/evidence.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace emberscope::tracking {

void Evidence::hear(const Hop& hop) {
  constexpr float kFaintShare = 0.1F;  // Of the RMS level.
  const float energy = std::inner_product(hop.begin(), hop.end(), hop.begin(), 0.0F);
  const float faint = kFaintShare * std::sqrt(power_.add(energy / kSamplesPerHop));

  const Attack attack = attack_meter_.measure(hop, faint);
  attack_.push(attack.quick);
  sure_attack_.push(attack.sure);
  const NoteChanges changes = note_meter_.measure(hop, faint);
  bass_.push(changes.bass);
  fresh_.push(changes.fresh);
  harmony_.push(changes.harmony);
  time_rest();
}

void Evidence::time_rest() {
  constexpr float kSoftestAttack = 0.03F;
  constexpr float kShareOfHardest = 0.2F;
  constexpr float kFadeSeconds = 4;
  const float attack = sure_attack_.deviation();
  const float faded = hardest_attack_ * (1 - 1 / (kFadeSeconds * kHopRate));
  hardest_attack_ = std::max({faded, attack, kSoftestAttack / kShareOfHardest});
  const bool struck = attack > kShareOfHardest * hardest_attack_;
  idle_hops_ = struck ? 0 : std::min(idle_hops_ + 1, kLongestRest);
}

/// Drums and bass are often syncopated, melodies less so, and chord changes least.
float Evidence::beat_accent(std::size_t age) const {
  constexpr float kAttackWeight = 0.125F;
  constexpr float kBassWeight = 0.125F;
  constexpr float kFreshWeight = 0.25F;
  constexpr float kHarmonyWeight = 0.5F;
  return kAttackWeight * attack_.at(age) + kBassWeight * bass_.at(age) +
         kFreshWeight * fresh_.at(age) + kHarmonyWeight * harmony_.at(age);
}

/// Attacks are left out, as the hardest is usually the snare on two and four.
float Evidence::bar_accent(std::size_t age) const { return harmony_.at(age) + bass_.at(age) / 2; }

}  // namespace emberscope::tracking
