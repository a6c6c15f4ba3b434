#pragma once

#include "emberscope/analysis/audio_frame.hpp"

namespace emberscope {

/// Hears within a few ticks that the band has come in or stopped. It comes in on a bar line even
/// where none was counted, since quiet passages are hard to count.
class BandWatch {
 public:
  /// `gain` is what the bands were raised by. It gives no kSectionEnd.
  BarLine update(const AudioFrame& frame, const Bands& bands, float gain);

 private:
  /// Logarithms.
  struct Levels {
    float bass = 0;
    float all = 0;
  };

  bool enters(const AudioFrame& frame, float level);
  bool stops(Levels downbeat);

  std::array<float, 240> recent_{};  ///< The level of each tick, in a ring.
  std::size_t ticks_ = 0;            ///< Of the track.
  std::size_t entered_at_ = 0;
  float strongest_ = -100;  ///< Of the track's levels. It is slowly forgotten.
  int ticks_to_judge_ = 0;  ///< A bar line.
  bool starts_phrase_ = false;
  Levels downbeat_;
  std::array<Levels, 2> earlier_downbeats_{{{-100, -100}, {-100, -100}}};
};

}  // namespace emberscope
