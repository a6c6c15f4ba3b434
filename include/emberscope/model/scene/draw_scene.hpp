#pragma once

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

}  // namespace emberscope
