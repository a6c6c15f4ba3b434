#pragma once

#include "analysis/numbers.hpp"
#include "emberscope/analysis/audio_frame.hpp"

namespace emberscope {

/// How surely one passage is louder than another, from 0 to 1. Equal ones give a half, so that
/// music which never changes is not made to.
inline float share_louder(float decibels_above) { return ease(0.5F + decibels_above / 3); }

/// Hears how full the music is, by how much of the last minute was quieter and by how driving it
/// is.
class FullnessMeter {
 public:
  /// After the frame's intensity and energy.
  void update(AudioFrame& frame);

 private:
  static constexpr float kQuietestDb = -90;
  static constexpr float kStepsADecibel = 2;

  float power_ = 0;
  Numbers<180> seconds_at_{};  ///< At each level, from the quietest up. They are slowly forgotten.
  float fullness_ = 0;
};

}  // namespace emberscope
