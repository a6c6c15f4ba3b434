#pragma once

#include <cmath>
#include <span>

#include "emberscope/model/scene/library.hpp"

namespace emberscope {

/// Draws one of the scenes, each as likely as its `weight`. Null if all weigh nothing.
template <typename Weight>
SceneRef draw_scene(std::span<const SceneRef> scenes, Random& random, Weight weight) {
  SceneRef drawn;
  float total = 0;
  for (const SceneRef& scene : scenes) {
    const float own = weight(*scene);
    total += own;
    if (own > 0 && random.chance(own / total)) drawn = scene;
  }
  return drawn;
}

/// A weight for how well a scene suits music of some energy. Never 0.
inline float suitability(const Scene& scene, float energy) {
  const float miss = (scene.energy - energy) / 0.25F;
  return std::exp(-miss * miss);
}

}  // namespace emberscope
