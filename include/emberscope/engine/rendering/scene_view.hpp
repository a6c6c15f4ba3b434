#pragma once

#include "emberscope/engine/rendering/heat_levels.hpp"
#include "emberscope/engine/rendering/mirror_fader.hpp"
#include "emberscope/engine/rendering/palette_animator.hpp"
#include "emberscope/engine/rendering/palette_lift.hpp"
#include "emberscope/engine/rendering/scene_layers.hpp"
#include "emberscope/model/settings/show_settings.hpp"
#include "emberscope/stages/compose.hpp"

namespace emberscope {

/// What the display goes by in one tick, besides the layers.
struct ViewTick {
  const ShowSettings& settings;
  float pulse = 0;
  const UnmirroredFire* words = nullptr;
};

/// Gets one scene's layers ready to be coloured: their mirrors, their palettes and the finish.
class SceneView {
 public:
  explicit SceneView(Size size);

  void prepare(const SceneLayers& layers, const ViewTick& tick);
  /// The next `prepare` fades nothing.
  void cut() { cutting_ = true; }
  /// `prepare` must follow.
  void resize(Size size);

  /// Refers to this and to `layers`, which are those last prepared.
  SceneImage image(const SceneLayers& layers) const;
  const Colours& colours() const { return colours_; }

 private:
  /// A number that fades when its setting changes, and yet follows its ties at once.
  class Amount {
   public:
    void follow(float set, float animated, bool at_once);
    float value() const { return value_; }

   private:
    float set_ = 0;
    float value_ = 0;
  };

  /// The buffers that have the picture's size.
  struct Buffers {
    explicit Buffers(Size size);

    ReducedHeat heat;
    SmoothMap second_share;
    Glow glow;
  };

  void prepare_second(const SceneLayers& layers, const PaletteTick& tick);
  void prepare_back(const SceneLayers& layers, const PaletteTick& tick, float mirror_fade);

  bool cutting_ = true;
  bool finished_ = false;
  double time_ = 0;
  MirrorFader front_mirror_;
  MirrorFader back_mirror_;
  PaletteAnimator first_;
  PaletteAnimator second_;
  PaletteAnimator back_;
  HeatLevels levels_;
  PaletteLift lift_;
  Colours colours_;  ///< This and the next are lifted.
  Colours second_colours_;
  PaletteRef second_palette_;  ///< Outlasts the setting, to fade out with.
  Mode layout_;
  Colours back_colours_;  ///< Dimmed to the back layer's level.
  Amount glow_;
  Amount relief_;
  Amount spread_;
  Amount back_level_;
  Buffers buffers_;
};

}  // namespace emberscope
