#include "emberscope/analysis/beat_tracker.hpp"

#include <algorithm>
#include <cstddef>

#include "analysis/beat/bar_filter.hpp"
#include "analysis/beat/beat_filter.hpp"
#include "analysis/beat/metronome.hpp"

namespace emberscope {
namespace {

/// From 0 to 1. A held chord can pass for music, but then no phase is likelier than another.
float certainty_of(const tracking::NetworkOutput& heard) {
  const float highest = std::ranges::max(heard.phases);
  float total = 0;
  for (const float phase : heard.phases) total += std::exp(phase - highest);
  return saturate(10 * (1 / total - 0.08F)) / (1 + std::exp(-heard.presence));
}

}  // namespace

struct BeatTracker::State {
  /// Takes no more than completes the frame.
  void take(std::span<const float> samples) {
    append(history, samples);
    filled += samples.size();
    if (metronome.advance(static_cast<double>(samples.size()) / tracking::kSamplesPerFrame))
      pass_beat();
    if (filled == tracking::kSamplesPerFrame) finish_frame();
    rhythm.phase = metronome.phase();
  }

  void pass_beat() {
    const auto [beat, beats_in_bar] = bars.next_beat();
    rhythm.beat_in_bar = beat;
    rhythm.beats_in_bar = beats_in_bar;
    if (rhythm.locked) ++rhythm.beats;
  }

  void finish_frame() {
    filled = 0;
    const tracking::NetworkOutput heard = network.hear(features.measure(history));
    const tracking::BeatEstimate& estimate = beats.update(heard);
    if (std::abs(metronome.phase() - 0.5F) < 0.4F) bars.weigh(heard);
    metronome.steer(estimate);

    // The figure that people read is steadied, but not through a change of tempo.
    const float bpm = tracking::kFramesPerMinute * estimate.beats_a_frame;
    rhythm.bpm = mix(rhythm.bpm, bpm, std::abs(bpm / rhythm.bpm - 1) < 0.03F ? 0.04F : 1);

    // It takes more to find a beat than to keep one.
    constexpr float kConfidenceToLock = 0.7F;
    constexpr float kConfidenceToHold = 0.3F;
    // Slowly: any sound's first second could be music, and any second of silence a rest.
    rhythm.confidence = mix(rhythm.confidence, certainty_of(heard), 0.02F);
    rhythm.locked = rhythm.confidence > (rhythm.locked ? kConfidenceToHold : kConfidenceToLock);
  }

  RecentSamples history{};
  std::size_t filled = 0;
  tracking::FeatureMeter features;
  tracking::Network network;
  tracking::BeatFilter beats;
  tracking::BarFilter bars;
  tracking::Metronome metronome;
  Rhythm rhythm;
};

BeatTracker::BeatTracker() : state_(std::make_unique<State>()) {}
BeatTracker::~BeatTracker() = default;

const Rhythm& BeatTracker::feed(std::span<const float> samples) {
  while (!samples.empty()) {
    const std::size_t count = std::min(samples.size(), tracking::kSamplesPerFrame - state_->filled);
    state_->take(samples.first(count));
    samples = samples.subspan(count);
  }
  return state_->rhythm;
}

}  // namespace emberscope
