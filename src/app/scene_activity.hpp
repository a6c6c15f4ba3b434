#pragma once

#include "app/soundtrack.hpp"
#include "emberscope/model/scene/library.hpp"

namespace emberscope {

/// Plays the scene small for sixteen seconds, which takes about half a second. Throws Stopped.
Activity measure_activity(const SceneRef& scene, const StopTest& is_stopped);

/// Gives the scene its activity, unless it has one: from the folder `cache`, or else by measuring.
void require_activity(const SceneRef& scene, const Path& cache, const StopTest& is_stopped);

}  // namespace emberscope
