#pragma once

#include <span>
#include <vector>

#include "audio/report.hpp"
#include "audio/stall_detector.hpp"
#include "emberscope/audio/demo.hpp"

namespace emberscope::audio {

/// The main thread's end of capture: what was recorded, or else a stand-in.
class Listener {
 public:
  std::span<const StereoSample> take(int ticks, const DeviceReport& report);
  SoundState state(const DeviceReport& report) const;

 private:
  void fill_with_demo();

  StallDetector stalls_;
  OpenTrack demo_ = demo_music();
  std::vector<StereoSample> samples_;
};

}  // namespace emberscope::audio
