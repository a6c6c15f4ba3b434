#include "emberscope/engine/rendering/surface.hpp"

#include "emberscope/base/tick.hpp"
#include "engine/rendering/keep_while.hpp"

namespace emberscope {

bool Surface::needs_heights(const Look& look) {
  return look.material.kind() != MaterialKind::kLight && !is_terrain(look.view.kind());
}

void Surface::prepare(const Layer& layer, const Viewer& viewer, const Colours& palette,
                      const ReducedHeat& reduced, const PaletteTick& tick) {
  const AnimatedLook& look = layer.look();
  const Viewpoint& view = viewer.viewpoint();
  const Field& heat = viewer.heat(layer);
  const Size size = heat.size();
  const bool terrain = is_terrain(view.kind);
  material_ = terrain ? MaterialKind::kLight : look.material.kind();
  if (!std::exchange(has_words_, false)) {
    worded_.reset();
    worded_coat_.reset();
  }
  if (!tick.still) time_ = std::fmod(time_ + look.pace * kTickSeconds, kTimeWrap);
  prepare_ground(look, view, size, tick);

  const Dyes* dyes = viewer.dyes(layer);
  shows_picture_ = dyes != nullptr && look.dye.picture;
  if (keep_while(dyes != nullptr, tint_, size))
    shows_picture_ ? tint_->copy(*dyes) : tint_->mix(*dyes, dye_colours(material_, palette));

  const bool coated = ground_ || material_ != MaterialKind::kLight || view.kind != ViewKind::kFlat;
  if (keep_while(terrain, terrain_, size)) terrain_->draw(heat, view, real(time_));
  if (!keep_while(coated && !terrain, coater_, size)) return;
  coater_->prepare(reduced, look.material, view);
  if (ground_ && material_ == MaterialKind::kGlass) coater_->refract(reduced, ground_->tones());
}

void Surface::prepare_ground(const AnimatedLook& look, const Viewpoint& view, Size size,
                             const PaletteTick& tick) {
  const GroundSettings& ground = look.ground;
  const bool had_ground = ground_.has_value();
  ground_is_pale_ = ground_brightness(look) > 0.45F;
  // A ground does not burn, so its light shows which way a flame that was chosen for it goes.
  constexpr float kFirelightStep = kTickSeconds / 0.6F;
  const float step = tick.fade_seconds == 0 ? 1 : kFirelightStep;
  firelight_ = saturate(firelight_ + (look.adapted ? step : -step));
  if (!keep_while(ground.mode != kNone, ground_, size)) return;
  // A ground keeps still on the beat, since it fills the screen.
  ground_palette_.advance(ground.palette.palette ? ground.palette.palette : look.palette.name, {},
                          {0, had_ground ? tick.fade_seconds : 0, true});
  ground_colours_ = as_shown(ground_palette_.colours(), look, size);
  ground_->draw({ground.kind(), ground.level, ground.sun, real(time_), view,
                 polar(ease(firelight_), look.facing - 0.25F)});
}

void Surface::add_words(const UnmirroredFire& words, const Field& heat, Colour hottest) {
  has_words_ = true;
  if (const Coat* bare = coat()) {
    worded_.reset();
    if (!worded_coat_) worded_coat_.emplace(heat.size());
    worded_coat_->copy(*bare, heat);
    return words.overlay(*worded_coat_, luma(hottest) < 0.45F && ground_is_pale_);
  }
  worded_coat_.reset();
  worded_ = heat;
  words.overlay(*worded_);
}

void Surface::note_resized() {
  ground_.reset();
  tint_.reset();
  coater_.reset();
  terrain_.reset();
  worded_coat_.reset();
}

const Coat* Surface::coat() const {
  if (terrain_) return &*terrain_;
  return coater_ ? &*coater_ : nullptr;
}

Colours Surface::colours_from(const Colours& palette) const {
  if (shows_picture_ && material_ == MaterialKind::kLight) return picture_greys();
  return tint_ ? dyed_greys(material_) : material_colours(material_, palette);
}

const Field* Surface::worded_heat() const { return has_words_ && worded_ ? &*worded_ : nullptr; }

const CoatPlanes* Surface::worded_coat() const {
  return has_words_ && worded_coat_ ? &*worded_coat_ : nullptr;
}

void Surface::reduce(const Field& heat, ReducedHeat& reduced) const {
  if (const CoatPlanes* worded = worded_coat()) return reduced.halve(worded->tone);
  if (const Field* worded = worded_heat()) return reduced.halve(*worded);
  terrain_ ? reduced.take_half(terrain_->half_size_tones()) : reduced.halve(heat);
}

void Surface::dress(SceneImage& image) const {
  if (tint_) image.tint = &*tint_;
  image.coat = worded_coat() != nullptr ? worded_coat() : coat();
  if (ground_) image.ground.emplace(Backdrop{ground_->tones(), ground_colours_});
}

}  // namespace emberscope
