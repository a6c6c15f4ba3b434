#pragma once

#include <span>

#include "analysis/drums/drum_network.hpp"
#include "emberscope/analysis/audio_frame.hpp"
#include "emberscope/base/tick.hpp"

namespace emberscope {

/// Makes the frame's kick, snare and hat. In music with no drums, the notes play them.
class DrumSignals {
 public:
  /// Takes the tick's samples.
  void update(AudioFrame& frame, std::span<const float> samples, bool new_chord);

 private:
  /// Turns the chances at each tick into strokes, and says how hard each is.
  class Strokes {
   public:
    /// Gives 0, or a strength: `level` against that of the hardest recent stroke.
    float hear(float at_once, float later, float level);
    bool is_idle() const { return ticks_since_ == kIdleTicks; }

   private:
    static constexpr int kIdleTicks = ticks_in(3);

    int ticks_since_ = 0;  ///< The last stroke.
    float surest_ = 1;     ///< Of the recent chances.
    float recent_level_ = 0;
    float hardest_ = 0;
  };

  Numbers<3> played_by_notes(const AudioFrame& frame, float note, bool new_chord);

  DrumBandMeter bands_;
  DrumNetwork network_;
  std::array<Strokes, 3> drums_;
  Strokes notes_;
  float kit_ = 0.5F;        ///< How sure it is that there are drums.
  float usual_height_ = 0;  ///< Of the notes, in bands.
  float last_pitch_ = AudioFrame{}.pitch;
  bool was_low_ = false;
};

}  // namespace emberscope
