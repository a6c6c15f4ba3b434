#pragma once

#include <optional>
#include <string>

#include "app/soundtrack.hpp"
#include "emberscope/engine/visualizer.hpp"

namespace emberscope {

/// One scene alone on the demo music, for its thumbnail or to be measured.
class SceneTrial {
 public:
  SceneTrial(
      const SceneRef& scene, Size size, StopTest is_stopped = [] { return false; });

  /// Throws Stopped.
  void run(int ticks);
  Picture picture() const;

 private:
  Soundtrack music_;
  Visualizer visualizer_;
};

/// All that a trial's outcome depends on, to cache it by. Nothing, if that includes what is in a
/// table's or a picture's file.
std::optional<std::string> trial_identity(const Look& look);

}  // namespace emberscope
