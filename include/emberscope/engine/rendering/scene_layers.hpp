#pragma once

#include "emberscope/engine/rendering/layer.hpp"

namespace emberscope {

/// The layers of one scene: its own, and at half the size that of the scene behind it.
class SceneLayers {
 public:
  SceneLayers(Field field, std::uint64_t seed);

  /// Unless `with_back`, the layer behind fades away, and then costs nothing.
  void advance(const Look& look, bool with_back, const LayerTick& tick);
  /// The next look is another scene's. With `at_once`, neither waves nor the layer behind fade.
  void begin_scene(bool at_once);
  void resize(Size size);

  /// As it was given, before any animation.
  const Look& look() const { return look_; }
  Layer& front() { return front_; }
  const Layer& front() const { return front_; }
  const Layer& back() const { return back_; }
  /// How far the layer behind has faded in, 0 to 1.
  float back_presence() const { return back_presence_; }

 private:
  Look look_;
  Layer front_;
  Layer back_;
  std::shared_ptr<const Look> back_look_;  ///< Outlasts the setting, to fade out with.
  float back_presence_ = 0;
  bool at_once_ = true;
};

}  // namespace emberscope
