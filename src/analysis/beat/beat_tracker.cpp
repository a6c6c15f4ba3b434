#include "emberscope/analysis/beat_tracker.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>

#include "analysis/beat/bar.hpp"
#include "analysis/beat/beat_grid.hpp"
#include "analysis/beat/evidence.hpp"
#include "analysis/beat/hop.hpp"
#include "analysis/beat/metronome.hpp"
#include "analysis/beat/tempo.hpp"
#include "emberscope/base/math.hpp"

namespace emberscope {

struct BeatTracker::State {
  static constexpr int kHopsPerDecision = 12;

  /// Takes no more than completes the hop.
  void take(std::span<const float> samples) {
    std::ranges::copy(samples, hop.begin() + filled);
    filled += samples.size();
    const double hops = static_cast<double>(samples.size()) / tracking::kSamplesPerHop;
    if (metronome.advance(hops) && rhythm.locked) claim_beat();
    if (filled == hop.size()) finish_hop();
    rhythm.phase = metronome.phase();
  }

  void claim_beat() {
    ++rhythm.beats;
    bar.count(evidence.bar_accent(round_to_int(grid.period)));
    rhythm.beat_in_bar = bar.beat();
  }

  void finish_hop() {
    filled = 0;
    evidence.hear(hop);
    tempos.hear(evidence.attacks(), grid.period);
    grid.phase = fraction(grid.phase + 1 / grid.period);
    if (--hops_until_decision == 0) decide();
  }

  void decide() {
    hops_until_decision = kHopsPerDecision;
    grid = likeliest_grid(evidence, tempos, rhythm.locked ? std::optional(grid) : std::nullopt);
    rhythm.bpm = tracking::kHopsPerMinute / grid.period;
    metronome.steer(grid, kHopsPerDecision);

    // It takes more to find a beat than to keep one.
    constexpr float kConfidenceToLock = 0.1F;
    constexpr float kConfidenceToHold = 0.04F;
    rhythm.confidence = evidence.stopped() ? 0 : saturate(tempos.regularity(grid.period));
    rhythm.locked = rhythm.confidence > (rhythm.locked ? kConfidenceToHold : kConfidenceToLock);
  }

  tracking::Hop hop{};
  std::size_t filled = 0;
  int hops_until_decision = kHopsPerDecision;
  tracking::Evidence evidence;
  tracking::TempoFinder tempos;
  tracking::BeatGrid grid;  ///< The latest estimate, run on to the last whole hop.
  tracking::Metronome metronome;
  tracking::BarCounter bar;
  Rhythm rhythm;
};

BeatTracker::BeatTracker() : state_(std::make_unique<State>()) {}
BeatTracker::~BeatTracker() = default;

const Rhythm& BeatTracker::feed(std::span<const float> samples) {
  while (!samples.empty()) {
    const std::size_t count = std::min(samples.size(), tracking::kSamplesPerHop - state_->filled);
    state_->take(samples.first(count));
    samples = samples.subspan(count);
  }
  return state_->rhythm;
}

}  // namespace emberscope
