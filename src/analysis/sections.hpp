#pragma once

#include "emberscope/analysis/audio_frame.hpp"
#include "emberscope/music/sample.hpp"

namespace emberscope {

/// Hears the shape of a song: its build-ups, drops, and the gap before the next one.
class Sections {
 public:
  void update(AudioFrame& frame, const Bands& bands);

 private:
  static constexpr int kGapTicks = ticks_in(0.8F);

  float usual_bass_ = 0;  ///< The peak of the last half minute.
  float recent_bass_ = 0;
  float usual_treble_ = 0;  ///< The mean of the last few seconds.
  float treble_ = 0;
  int ticks_without_bass_ = 0;
  int silent_ticks_ = kGapTicks;
};

}  // namespace emberscope
