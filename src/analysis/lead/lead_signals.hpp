#pragma once

#include "analysis/lead/lead_network.hpp"
#include "emberscope/analysis/audio_frame.hpp"

namespace emberscope {

/// Makes the frame's melody and pitch.
class LeadSignals {
 public:
  void update(AudioFrame& frame, const RecentSamples& samples);

 private:
  void follow(const LeadChances& heard);

  LeadNetwork network_;
  bool rests_ = false;  ///< The network listens at every second tick.
  Pitches belief_{};    ///< The chance of each being the lead's.
  Pitches range_{};     ///< Where the lead has lately been.
  float lasting_ = 0;   ///< The strength that is heard, steadied.
  float peak_ = 1;
  float strength_ = 0;
  float pitch_ = AudioFrame{}.pitch;
};

}  // namespace emberscope
