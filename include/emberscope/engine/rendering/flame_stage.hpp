#pragma once

#include <cstdint>
#include <optional>
#include <variant>

#include "emberscope/engine/rendering/animated_look.hpp"
#include "emberscope/engine/rendering/planes.hpp"

namespace emberscope {

/// How a stencil flame will compute one cell.
struct StencilForecast {
  FlameRule rule;
  Taps taps;
  int sum = 0;
  int next = 0;
};

using Forecast = std::variant<std::monostate, StencilForecast, DoomForecast>;

/// Runs whichever flame a look chooses, and holds what that remembers.
class FlameStage {
 public:
  explicit FlameStage(std::uint64_t seed) : seed_(seed) {}

  /// With `single_step`, the PlayStation's fire updates even on a tick that it would rest.
  void burn(Planes& planes, const AnimatedLook& look, const AudioFrame& audio, bool single_step);
  /// What the next `burn` will do at a pixel.
  Forecast forecast(const Field& field, const Look& look, const AudioFrame& audio, int x,
                    int y) const;

  void note_painted(const Field& field);
  void note_resized(Size size);

 private:
  FlameRule rule(const FlameSettings& settings, int rows) const;
  void burn_dyes(Planes::Dyed& dyed, const AnimatedLook& look, int rows) const;
  DoomFire new_doom(const Look& look, Size size) const;

  std::uint64_t seed_;
  std::int64_t ticks_ = 0;
  FlameKind kind_ = FlameKind::kStill;
  std::optional<DoomFire> doom_;  ///< While `kind_` is one of the DOOM fires.
  float doom_ticks_due_ = 0;
};

}  // namespace emberscope
