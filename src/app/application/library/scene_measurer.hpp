#pragma once

#include <stop_token>

#include "app/application/background_tasks.hpp"
#include "emberscope/engine/engine.hpp"

namespace emberscope {

/// Measures the scenes that the director may show and that are not built in, one at a time and in
/// the background. Until its turn, a scene counts as of middling energy, and is not levelled.
class SceneMeasurer {
 public:
  explicit SceneMeasurer(Path cache) : cache_(std::move(cache)) {}
  SceneMeasurer(const SceneMeasurer&) = delete;
  SceneMeasurer& operator=(const SceneMeasurer&) = delete;
  ~SceneMeasurer() { cancelling_.request_stop(); }

  /// About once a second.
  void update(const Engine& engine);
  /// Those of them that have not been.
  void measure(std::vector<SceneRef> scenes);

 private:
  Path cache_;
  std::stop_source cancelling_;
  BackgroundTasks measuring_;
};

}  // namespace emberscope
