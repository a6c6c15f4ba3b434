#pragma once

#include <span>

#include "analysis/numbers.hpp"
#include "emberscope/analysis/audio_frame.hpp"
#include "emberscope/analysis/fft.hpp"

namespace emberscope {

/// Makes the frame's harmony, from the major or minor chord that has lately fitted best.
class Chords {
 public:
  /// Takes the tick's samples. Says whether the chord has changed.
  bool update(AudioFrame& frame, std::span<const float> samples);

 private:
  static constexpr std::size_t kWindow = 8192;
  /// C major, C minor, C sharp major and so on.
  using Fits = Numbers<24>;

  Numbers<kWindow> history_{};
  Fft fft_{kWindow};
  int ticks_ = 0;
  Numbers<12> key_{};  ///< How much each note has sounded lately.
  Fits evidence_{};    ///< That each fits better than the present one.
  std::size_t chord_ = 0;
};

}  // namespace emberscope
