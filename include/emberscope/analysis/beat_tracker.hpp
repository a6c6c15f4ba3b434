#pragma once

#include <cstdint>
#include <memory>
#include <span>

namespace emberscope {

/// Where the music is in its beat, at the newest sample.
struct Rhythm {
  bool locked = false;   ///< Whether there is a beat to follow. If not, only confidence holds.
  float confidence = 0;  ///< 0 to 1.
  float bpm = 120;
  float phase = 0;         ///< 0 on a beat, rising towards 1 just before the predicted next.
  std::int64_t beats = 0;  ///< Goes up by one as each claimed beat passes, and never goes down.
  int beat_in_bar = 0;     ///< 0 to 3; 0 is the downbeat.
};

/// Follows the beat from past samples alone, at any volume.
class BeatTracker {
 public:
  BeatTracker();
  ~BeatTracker();

  /// Takes any number of finite mono samples, and does not allocate.
  const Rhythm& feed(std::span<const float> samples);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace emberscope
