#include "analysis/timekeeper.hpp"

#include <utility>

namespace emberscope {

void Timekeeper::correct(BeatCorrection correction) {
  constexpr float kNudgeSeconds = 0.015F;
  switch (correction) {
    case BeatCorrection::kHalf: return corrector_.scale_tempo(0.5F);
    case BeatCorrection::kDouble: return corrector_.scale_tempo(2);
    case BeatCorrection::kEarlier: return corrector_.delay(-kNudgeSeconds);
    case BeatCorrection::kLater: return corrector_.delay(kNudgeSeconds);
    case BeatCorrection::kOne: return corrector_.start_bar();
    case BeatCorrection::kTap: taps_.tap(); break;
    case BeatCorrection::kAuto: taps_.forget(); break;
  }
  corrector_.forget();
}

void Timekeeper::follow_clock(std::optional<BeatCount> count) {
  const bool restarted = count && clock_ && count->beats < clock_->beats;
  if (restarted || count.has_value() != clock_.has_value()) corrector_.forget();
  clock_ = count;
}

/// The tracker listens throughout, so that it is ready for a song that is not known.
Rhythm Timekeeper::rhythm_of_music(std::span<const float> samples, int delay_ms) {
  constexpr float kLatestBeatSeconds = 0.1F;  // A seek into the middle of a beat passes none.
  Rhythm rhythm = tracker_.feed(samples);
  bool passed = std::exchange(tracked_beats_, rhythm.beats) != rhythm.beats;
  if (song_) {
    rhythm = song_->map->rhythm_at(song_->seconds - delay_ms / 1000.0);
    passed = std::exchange(song_beat_, rhythm.beats) != rhythm.beats && rhythm.locked &&
             rhythm.phase * 60 / rhythm.bpm < kLatestBeatSeconds;
  }
  rhythm.beats = beats_ += passed ? 1 : 0;
  return rhythm;
}

const Rhythm& Timekeeper::advance(std::span<const float> samples, int delay_ms) {
  Rhythm rhythm = rhythm_of_music(samples, delay_ms);
  if (const auto tapped = taps_.advance()) rhythm = counted_rhythm(*tapped, BeatSource::kTaps);
  if (clock_) {
    const double late = delay_ms / 60'000.0 * clock_->bpm;
    rhythm = counted_rhythm({clock_->beats - late, clock_->bpm}, BeatSource::kClock);
  }
  return corrector_.advance(rhythm);
}

}  // namespace emberscope
