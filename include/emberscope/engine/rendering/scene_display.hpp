#pragma once

#include "emberscope/engine/rendering/heat_levels.hpp"
#include "emberscope/engine/rendering/palette_animator.hpp"
#include "emberscope/engine/rendering/palette_lift.hpp"
#include "emberscope/engine/rendering/scene_layers.hpp"
#include "emberscope/engine/rendering/surface.hpp"
#include "emberscope/model/settings/show_settings.hpp"
#include "emberscope/stages/compose.hpp"

namespace emberscope {

/// What the display goes by in one tick, besides the layers.
struct DisplayTick {
  const ShowSettings& settings;
  float pulse = 0;
  const UnmirroredFire* words = nullptr;
};

/// Gets one scene's layers ready to be coloured: their view, their palettes, their surface and
/// the finish.
class SceneDisplay {
 public:
  explicit SceneDisplay(Size size);

  void prepare(const SceneLayers& layers, const DisplayTick& tick);
  /// The next `prepare` fades nothing.
  void cut() { cutting_ = true; }
  /// `prepare` must follow.
  void resize(Size size);

  /// Refers to this and to `layers`, which are those last prepared.
  SceneImage image(const SceneLayers& layers) const;
  const Colours& colours() const { return palette_; }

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
    MirrorFader::Reflection back;
  };

  Colours exposed(const Colours& colours, const Field& shown, const AnimatedLook& look);
  void prepare_second(const SceneLayers& layers, const PaletteTick& tick);
  void prepare_back(const SceneLayers& layers, const PaletteTick& tick, float mirror_fade);

  bool cutting_ = true;
  bool finished_ = false;
  double time_ = 0;
  Viewer viewer_;
  Surface surface_;
  MirrorFader back_mirror_;
  PaletteAnimator first_;
  PaletteAnimator second_;
  PaletteAnimator back_;
  HeatLevels levels_;
  PaletteLift lift_;
  Colours palette_;  ///< For the panels.
  Colours colours_;  ///< This and the next are of each tone.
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
