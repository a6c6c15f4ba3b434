#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "emberscope/engine/animated_look.hpp"
#include "emberscope/stages/wave.hpp"

namespace emberscope {

/// Draws a look's edge and waves, and holds what they remember.
class WaveStage {
 public:
  /// `time` is where its clock starts.
  explicit WaveStage(std::uint64_t seed, double time = 0);

  /// `air` may be null.
  void draw(Field& field, Fluid* air, const AnimatedLook& look, const AudioFrame& audio);

  /// Seconds at the look's pace, wrapping at kTimeWrap.
  float time() const { return static_cast<float>(time_); }

 private:
  struct RunningWave {
    Random random;
    std::optional<Mode> mode;
    Drawing drawing;
    float spun = 0;  ///< Turns.
  };

  void hear(const AudioFrame& audio, float pace);

  double time_;
  AudioFrame heard_;
  std::array<RunningWave, 3> waves_;  ///< The first, the second, and the flame's particles.
};

}  // namespace emberscope
