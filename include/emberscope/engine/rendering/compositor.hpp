#pragma once

#include <optional>

#include "emberscope/engine/rendering/scene_display.hpp"
#include "emberscope/stages/transition.hpp"

namespace emberscope {

/// Makes one picture of the scene that is showing and any that is leaving. It only reads layers.
class Compositor {
 public:
  explicit Compositor(Size size) : size_(size), display_(size) {}

  /// What has been showing is from now on the scene that leaves.
  void begin(Transition transition);
  /// The next scene is shown with no fade.
  void cut();
  bool in_transition() const { return transition_.has_value(); }

  /// Once a tick. `leaving` is read only during a transition.
  void prepare(const SceneLayers& layers, const SceneLayers* leaving, const DisplayTick& tick);
  /// Ends the tick.
  void move_on();
  /// `prepare` must follow.
  void resize(Size size);

  /// Refers to this and to the layers, which are those last prepared.
  Composition composition(const SceneLayers& layers, const SceneLayers* leaving) const;
  const Colours& colours() const { return display_.colours(); }

 private:
  Size size_;
  SceneDisplay display_;
  std::optional<SceneDisplay> leaving_display_;  ///< Kept between transitions, for its buffers.
  std::optional<Transition> transition_;
};

}  // namespace emberscope
