#include "emberscope/analysis/beat_tracker.hpp"

#include <algorithm>
#include <cstddef>

#include "analysis/beat/bar_cues.hpp"
#include "analysis/beat/bar_filter.hpp"
#include "analysis/beat/beat_filter.hpp"
#include "analysis/beat/live_network.hpp"
#include "analysis/beat/metronome.hpp"

namespace emberscope {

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
    bars.weigh(cues.end_beat());
    const auto [beat, beats_in_bar] = bars.next_beat(!rhythm.locked || !was_counted);
    rhythm.beat_in_bar = beat;
    rhythm.beats_in_bar = beats_in_bar;
    was_counted = rhythm.locked;
    if (rhythm.locked) ++rhythm.beats;
  }

  void finish_frame() {
    filled = 0;
    const tracking::BeatOdds heard = network.hear(features.measure(bands.magnitudes(history)));
    const tracking::BeatEstimate& estimate = beats.update(heard);
    if (std::abs(metronome.phase() - 0.5F) < 0.4F) bars.weigh(heard, estimate.beats_a_frame);
    cues.hear(features.loudness(), metronome.phase());
    metronome.steer(estimate);

    // The figure that people read is steadied, but not through a change of tempo.
    const float bpm = tracking::kFramesPerMinute * estimate.beats_a_frame;
    rhythm.bpm = mix(rhythm.bpm, bpm, std::abs(bpm / rhythm.bpm - 1) < 0.03F ? 0.04F : 1);

    // It takes more to find a beat than to keep one.
    constexpr float kConfidenceToLock = 0.7F;
    constexpr float kConfidenceToHold = 0.4F;
    // Slowly: any sound's first second could be music, and any second of silence a rest.
    constexpr float kConfidenceStep = 0.02F;
    // But a sound that the network is sure is no music need not be waited out.
    constexpr float kNoMusicStep = 0.08F;
    const bool rests = std::ranges::max(features.loudness()) < 2;
    const float step = mix(kNoMusicStep, kConfidenceStep, rests ? 1 : logistic(heard.presence));
    rhythm.confidence = mix(rhythm.confidence, heard.certainty(), step);
    rhythm.locked = rhythm.confidence > (rhythm.locked ? kConfidenceToHold : kConfidenceToLock);
  }

  RecentSamples history{};
  std::size_t filled = 0;
  bool was_counted = false;  ///< Whether the last beat was claimed.
  tracking::BandMeter bands;
  tracking::PastFeatureMeter features;
  tracking::LiveNetwork network;
  tracking::BeatFilter beats;
  tracking::BarCues cues;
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
