#pragma once

#include "emberscope/engine/engine.hpp"
#include "ui/controls/panel.hpp"

namespace emberscope {

/// A few near relatives of the scene, each burning in a small engine of its own.
class Variations {
 public:
  explicit Variations(const Panel& panel);

  /// Takes the whole panel. Says whether to go on.
  bool draw(const Panel& panel);

 private:
  void draw_afresh(const Panel& panel, const SceneRef& parent);

  Random random_;
  std::vector<Engine> engines_;
  std::int64_t ticks_;  ///< The show's, when these last stepped.
};

}  // namespace emberscope
