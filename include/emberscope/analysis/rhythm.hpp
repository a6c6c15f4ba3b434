#pragma once

#include <cmath>
#include <cstdint>

namespace emberscope {

enum class BeatSource { kHeard, kTaps, kClock };

struct BarPlace {
  int beat = 0;  ///< 0 is the downbeat.
  int beats_in_bar = 4;

  bool operator==(const BarPlace&) const = default;
};

/// Where the music is in its beat, at the newest sample.
struct Rhythm {
  bool locked = false;   ///< Whether there is a beat to follow. If not, only confidence holds.
  float confidence = 0;  ///< 0 to 1.
  float bpm = 120;
  float phase = 0;         ///< 0 on a beat, rising towards 1 just before the predicted next.
  std::int64_t beats = 0;  ///< Goes up by one as each claimed beat passes.
  int beat_in_bar = 0;     ///< 0 is the downbeat.
  int beats_in_bar = 4;
  BeatSource source = BeatSource::kHeard;
  bool corrected = false;  ///< By the performer.

  float bar_seconds() const { return 60 * static_cast<float>(beats_in_bar) / bpm; }
};

/// A beat that is counted, and need not be heard.
struct BeatCount {
  double beats = 0;  ///< Since a downbeat.
  float bpm = 120;
};

inline Rhythm counted_rhythm(BeatCount count, BeatSource source, int beats_in_bar = 4) {
  const double whole = std::floor(count.beats);
  const auto beats = static_cast<std::int64_t>(whole);
  return {.locked = true,
          .confidence = 1,
          .bpm = count.bpm,
          .phase = static_cast<float>(count.beats - whole),
          .beats = beats,
          .beat_in_bar = static_cast<int>((beats % beats_in_bar + beats_in_bar) % beats_in_bar),
          .beats_in_bar = beats_in_bar,
          .source = source};
}

/// What the performer can say about the beat.
enum class BeatCorrection { kTap, kHalf, kDouble, kEarlier, kLater, kOne, kAuto };

}  // namespace emberscope
