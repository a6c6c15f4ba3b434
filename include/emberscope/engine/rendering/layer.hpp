#pragma once

#include <cstdint>
#include <optional>

#include "emberscope/engine/rendering/copy_stage.hpp"
#include "emberscope/engine/rendering/exposure.hpp"
#include "emberscope/engine/rendering/flame_stage.hpp"
#include "emberscope/engine/rendering/speed_and_fuel.hpp"
#include "emberscope/engine/rendering/steering.hpp"
#include "emberscope/engine/rendering/tick_stage.hpp"
#include "emberscope/engine/rendering/warp_stage.hpp"
#include "emberscope/engine/rendering/wave_stage.hpp"

namespace emberscope {

/// What every layer is told in one tick.
struct LayerTick {
  const AudioFrame& audio;
  bool burns = true;         ///< False while the lab is paused.
  bool single_step = false;  ///< The lab's step.
  float warp_fade = 0;       ///< Seconds.
  const StageListener& on_stage_end;
  SpeedAndFuel speed_and_fuel;
};

/// A field, and all that moves it. It knows nothing of how it is shown.
class Layer {
 public:
  /// Its waves and signals are as they would be after `ticks`.
  Layer(Field field, std::uint64_t seed, std::int64_t ticks = 0);

  /// Flame, reaction, warp, copies, wave.
  void advance(const Look& look, const LayerTick& tick);
  /// Only its clocks go on.
  void skip(float speed);
  /// The next look is another scene's. The heat stays. Unless `at_once`, its waves fade in.
  void begin_scene(bool at_once);

  void paint(const Stroke& stroke);
  void resize(Size size);

  /// What the flame of the next `advance` will do at a pixel.
  Forecast forecast(const Look& look, const AudioFrame& audio, int x, int y) const;

  SignalSource signal_source(const AudioFrame& audio) const;

  Field& field() { return planes_.heat; }
  const Field& field() const { return planes_.heat; }
  /// Null without them.
  const Dyes* dyes() const { return planes_.dyes(); }
  /// These two are of the last tick.
  const AnimatedLook& look() const { return look_; }
  float mean_heat() const { return mean_heat_; }

 private:
  AnimatedLook animated(const Look& look, const AudioFrame& audio) const;

  std::uint64_t seed_;
  double ticks_;  ///< At the master's speed.
  double scene_ticks_ = 0;
  bool beginning_ = true;
  float waves_faded_in_ = 1;
  Planes planes_;
  float mean_heat_ = 0;
  AnimatedLook look_;
  Steering steering_;
  Exposure exposure_;
  FlameStage flame_;
  std::optional<Reaction> reaction_;  ///< This and the copies exist while the look uses them.
  WarpStage warp_;
  std::optional<CopyStage> copies_;
  WaveStage waves_;
};

}  // namespace emberscope
