#include "analysis/beat_corrector.hpp"

#include <utility>

#include "emberscope/base/math.hpp"
#include "emberscope/music/sample.hpp"

namespace emberscope {
namespace {

std::int64_t whole_beats(double beats) { return static_cast<std::int64_t>(std::floor(beats)); }

}  // namespace

BeatCorrector::OwnCount* BeatCorrector::own_count() {
  if (!rhythm_.locked) return nullptr;
  if (!own_) {
    own_ = {.count = {real(rhythm_.beat_in_bar) + rhythm_.phase, rhythm_.bpm},
            .claimed = rhythm_.beat_in_bar};
  }
  return &*own_;
}

void BeatCorrector::scale_tempo(float factor) {
  constexpr float kSlowestBpm = 25;
  constexpr float kFastestBpm = 320;
  OwnCount* own = own_count();
  if (own == nullptr) return;
  const float bpm = own->count.bpm * factor;
  if (bpm < kSlowestBpm || bpm > kFastestBpm) return;
  own->count = {own->count.beats * factor, bpm};
  own->lead *= factor;
  own->claimed = whole_beats(own->count.beats);
}

void BeatCorrector::delay(float seconds) {
  OwnCount* own = own_count();
  if (own == nullptr) return;
  const float beats = seconds * own->count.bpm / 60;
  own->count.beats -= beats;
  own->lead -= beats;
}

void BeatCorrector::start_bar() {
  OwnCount* own = own_count();
  if (own == nullptr) return;
  // A hand is often a little early or late, and the tracker seldom on the off-beat.
  const double from_off_beat = own->count.beats - std::floor(own->count.beats) - 0.5;
  own->count.beats =
      std::abs(from_off_beat) < 0.17 ? from_off_beat : std::remainder(own->count.beats, 1);
  own->claimed = whole_beats(own->count.beats);
}

void BeatCorrector::keep_in_step(const Rhythm& given) {
  constexpr float kSameTempo = 0.09F;  // Octaves: 6%.
  constexpr int kTicksToGiveUp = ticks_in(4);
  constexpr double kPull = 0.02;
  if (!own_) return;
  BeatCount& count = own_->count;
  count.beats += count.bpm / 60 * kTickSeconds;
  if (!given.locked) return;

  const float octaves = std::log2(count.bpm / given.bpm);
  if (std::abs(octaves - nearest(octaves)) > kSameTempo) {
    if (++own_->ticks_at_odds > kTicksToGiveUp) forget();
    return;
  }
  const float ratio = std::exp2(nearest(octaves));
  const double miss = ratio * given.phase + own_->lead - count.beats;
  count = {count.beats + kPull * std::remainder(miss, std::min(ratio, 1.0F) / 2),
           ratio * given.bpm};
  own_->ticks_at_odds = 0;
}

const Rhythm& BeatCorrector::advance(const Rhythm& given) {
  keep_in_step(given);
  const std::int64_t beats = rhythm_.beats;
  bool passed = std::exchange(given_beats_, given.beats) != given.beats;
  if (own_) {
    rhythm_ = counted_rhythm(own_->count, given.source, rhythm_.beats_in_bar);
    rhythm_.locked = given.locked;
    rhythm_.confidence = given.confidence;
    rhythm_.corrected = true;
    passed = rhythm_.beats > own_->claimed;
    own_->claimed = std::max(own_->claimed, rhythm_.beats);
  } else {
    rhythm_ = given;
  }
  rhythm_.beats = beats + (passed && rhythm_.locked ? 1 : 0);
  return rhythm_;
}

}  // namespace emberscope
