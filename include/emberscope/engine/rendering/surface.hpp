#pragma once

#include <optional>

#include "emberscope/engine/rendering/palette_animator.hpp"
#include "emberscope/engine/rendering/unmirrored_fire.hpp"
#include "emberscope/engine/rendering/viewer.hpp"
#include "emberscope/stages/compose.hpp"
#include "emberscope/stages/ground.hpp"
#include "emberscope/stages/material.hpp"
#include "emberscope/stages/terrain.hpp"

namespace emberscope {

/// What a scene is made of, and what lies behind it: its dyes, its material, its place's distance
/// and its ground. Plain light on black needs none of it, and then it costs nothing.
class Surface {
 public:
  /// Whether `prepare` reads the heights of the reduced heat.
  static bool needs_heights(const Look& look);

  /// Once a tick. `palette` is the scene's, as it moves. `reduced` is of the viewer's heat.
  void prepare(const Layer& layer, const Viewer& viewer, const Colours& palette,
               const ReducedHeat& reduced, const PaletteTick& tick);
  /// Follows `prepare`. `heat` is the viewer's, and `hottest` the colour that the words will have.
  void add_words(const UnmirroredFire& words, const Field& heat, Colour hottest);
  /// Its clock starts again.
  void cut() { time_ = 0; }
  /// `prepare` must follow.
  void note_resized();

  /// The colour of each tone.
  Colours colours_from(const Colours& palette) const;
  /// Null unless words are laid on the viewer's heat, for want of a coat.
  const Field* worded_heat() const;
  /// Halves the tones of a surface that needs no heights. `heat` is the viewer's.
  void reduce(const Field& heat, ReducedHeat& reduced) const;
  /// Gives it its tint, its coat and its ground.
  void dress(SceneImage& image) const;

 private:
  /// Null if there is none, like the next.
  const Coat* coat() const;
  const CoatPlanes* worded_coat() const;
  void prepare_ground(const AnimatedLook& look, const Viewpoint& view, Size size,
                      const PaletteTick& tick);

  MaterialKind material_ = MaterialKind::kLight;
  bool shows_picture_ = false;
  bool ground_is_pale_ = false;
  double time_ = 0;
  float firelight_ = 0;  ///< How far it has faded in.
  PaletteAnimator ground_palette_;
  Colours ground_colours_;
  std::optional<Ground> ground_;
  std::optional<Tint> tint_;
  std::optional<Coater> coater_;
  std::optional<Terrain> terrain_;
  std::optional<CoatPlanes> worded_coat_;
  std::optional<Field> worded_;
  bool has_words_ = false;
};

}  // namespace emberscope
