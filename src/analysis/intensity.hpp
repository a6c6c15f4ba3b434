#pragma once

#include "emberscope/analysis/audio_frame.hpp"

namespace emberscope {

/// Hears how full the music is, against the fullest that this song has been.
class IntensityMeter {
 public:
  void update(AudioFrame& frame, const Bands& bands);

 private:
  float power_ = 0;
  float fullest_db_ = -100;
  float bass_share_ = 0;  ///< Of the spectrum, at its peak in the last second or so.
  float usual_bass_share_ = 0;
  float since_onset_ = 0;  ///< Seconds.
};

}  // namespace emberscope
