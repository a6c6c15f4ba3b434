#pragma once

#include <cstdint>
#include <optional>
#include <variant>

#include "emberscope/engine/look.hpp"
#include "emberscope/stages/wave.hpp"

namespace emberscope {

/// How a stencil flame will compute one cell.
struct StencilForecast {
  FlameRule rule;
  Taps taps;
  int sum = 0;
  int next = 0;
};

using Forecast = std::variant<std::monostate, StencilForecast, DoomForecast>;

/// The field, and the three stages that feed back into it.
class Fire {
 public:
  Fire(Field field, std::uint64_t seed);

  /// With `single_step`, the PlayStation's fire updates even on a tick that it would rest.
  void burn(const Look& look, const AudioFrame& audio, bool single_step);
  void move(const WarpSettings& settings, const AudioFrame& audio, float fade_seconds);
  /// Ends the tick.
  void draw_waves(const Look& look, const AudioFrame& audio);

  void paint(const Stroke& stroke);
  void resize(Size size);

  /// What the next `burn` will do at a pixel.
  Forecast forecast(const Look& look, const AudioFrame& audio, int x, int y) const;
  /// The stencil flame of the next `burn`.
  FlameRule rule(const FlameSettings& settings) const;

  Field& field() { return field_; }
  const Field& field() const { return field_; }
  /// Seconds burnt, wrapping at kTimeWrap.
  float time() const;

 private:
  /// A wave, and what it remembers.
  struct Layer {
    Random random;
    std::optional<Mode> mode;
    Drawing drawing;
  };

  void draw_layer(Layer& layer, const WaveSettings& settings, const AudioFrame& audio);
  DoomFire new_doom(const Look& look) const;

  std::uint64_t seed_;
  std::int64_t ticks_ = 0;
  Field field_;
  Field scratch_;
  MovingMesh mesh_;
  FlameKind kind_ = FlameKind::kStill;
  std::optional<DoomFire> doom_;  ///< While `kind_` is one of the DOOM fires.
  Layer first_;
  Layer second_;
};

}  // namespace emberscope
