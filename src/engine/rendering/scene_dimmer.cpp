#include "emberscope/engine/rendering/scene_dimmer.hpp"

#include <algorithm>

#include "emberscope/base/tick.hpp"
#include "emberscope/stages/light_grid.hpp"

namespace emberscope {

SceneDimmer::SceneDimmer(Size size) : strips_({size.width, kRows}) { resize(size); }

void SceneDimmer::follow(const Composition& undimmed, float light, float dying_away) {
  constexpr float kDarkest = 0.042F;  // Mean brightness.
  constexpr float kSeconds = 0.6F;    // Slower than a beat, which so keeps its swell.
  if (light < 1) {
    compose_rows(undimmed, rows_, strips_.view());
    const float needed = saturate(kDarkest / std::max(brightness(strips_), 1e-3F));
    least_light_ = mix(least_light_, needed, kTickSeconds / kSeconds);
  }
  gain_ = static_cast<std::uint16_t>(std::max(light, least_light_ * (1 - dying_away)) * kFullGain);
}

void SceneDimmer::resize(Size size) {
  strips_ = Picture{{size.width, kRows}};
  for (int i = 0; i < kRows; ++i) rows_[i] = (2 * i + 1) * size.height / (2 * kRows);
}

}  // namespace emberscope
