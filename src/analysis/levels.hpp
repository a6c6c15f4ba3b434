#pragma once

#include <array>

#include "emberscope/analysis/audio_frame.hpp"

namespace emberscope {

/// The mean of the bass, mid and treble bands.
std::array<float, 3> registers_of(const Bands& bands);

/// Makes the frame's spectrum, bass, mid and treble: quick to rise, and slower to fall.
class Levels {
 public:
  void update(AudioFrame& frame, const Bands& bands);

 private:
  std::array<float, 3> recent_peaks_{};
};

/// Notices when many bands rise at once.
class OnsetDetector {
 public:
  bool hear(const Bands& bands);

 private:
  Bands held_{};
  float usual_rise_ = 0;
  int rest_ticks_ = 0;
};

}  // namespace emberscope
