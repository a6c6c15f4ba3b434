#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "emberscope/engine/rendering/animated_look.hpp"
#include "emberscope/engine/rendering/placed_artwork.hpp"
#include "emberscope/engine/rendering/planes.hpp"
#include "emberscope/model/formulas/formula_runner.hpp"
#include "emberscope/stages/wave.hpp"

namespace emberscope {

/// Draws a look's edge and waves, and holds what they remember.
class WaveStage {
 public:
  /// `time` is where its clock starts.
  explicit WaveStage(std::uint64_t seed, double time = 0);

  /// `air` may be null.
  void draw(Planes& planes, Fluid* air, const AnimatedLook& look, const SignalSource& source);

  /// Seconds at the look's pace, wrapping at kTimeWrap.
  float time() const { return static_cast<float>(time_); }

 private:
  /// What all the waves of a tick draw on and go by.
  struct Sheet {
    Planes& planes;
    Fluid* air;
    const AnimatedLook& look;
    const SignalSource& source;
  };

  struct RunningWave {
    Random random;
    std::optional<Mode> mode;
    Drawing drawing;
    float spun = 0;  ///< Turns.
    FormulaRunner formulas;
    std::array<Vec2, kWavePoints> formula_points{};
  };

  void run(RunningWave& wave, std::span<const Wave> catalogue, const WaveSettings& settings,
           const Sheet& sheet);
  void hear(const AudioFrame& audio, float pace);
  FormulaPoint formula_point(std::size_t index) const;

  double time_;
  AudioFrame heard_;
  /// The first, the second, the flame's particles, the snare's marks and the cymbals'.
  std::array<RunningWave, 5> waves_;
  PlacedArtwork poured_;
};

}  // namespace emberscope
