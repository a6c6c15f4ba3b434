#include "emberscope/engine/rendering/scene_display.hpp"

#include <cmath>

#include "emberscope/base/tick.hpp"
#include "emberscope/stages/palette_layout.hpp"

namespace emberscope {

namespace {

bool is_light_on_dark(const Look& look) {
  return look.material.kind() == MaterialKind::kLight && !lights_the_room(look) &&
         !look.dye.picture;
}

}  // namespace

void SceneDisplay::Amount::follow(float set, float animated, bool at_once) {
  constexpr float kShareATick = 0.07F;  // All but there in 0.7 s.
  set_ = at_once || std::abs(set - set_) < 0.002F ? set : mix(set_, set, kShareATick);
  value_ = std::max(animated + (set_ - set), 0.0F);
}

SceneDisplay::Buffers::Buffers(Size size)
    : heat(size), second_share(size.halved(), coarse_cell(size)), glow(size), back(size.halved()) {}

SceneDisplay::SceneDisplay(Size size) : viewer_(size), buffers_(size) {}

void SceneDisplay::prepare(const SceneLayers& layers, const DisplayTick& tick) {
  const ShowSettings& settings = tick.settings;
  const Layer& front = layers.front();
  const AnimatedLook& look = front.look();
  const float mirror_fade = cutting_ ? 0 : settings.mirror_fade;
  const PaletteTick palette_tick{tick.pulse, cutting_ ? 0 : settings.palette_fade, settings.paused};
  if (cutting_) {
    time_ = 0;
    viewer_.cut();
    surface_.cut();
  }
  viewer_.advance(front, mirror_fade, settings.paused);
  const Field& shown = viewer_.heat(front);
  first_.advance(look.palette.name, look, palette_tick);

  const bool has_heights = Surface::needs_heights(look);
  if (has_heights) {
    buffers_.heat.halve(shown);
    buffers_.heat.find_heights();
  }
  surface_.prepare(front, viewer_, first_.colours(), buffers_.heat, palette_tick);
  colours_ =
      as_shown(exposed(surface_.colours_from(first_.colours()), shown, look), look, shown.size());
  palette_ = look.dye.in_use() || !is_light_on_dark(look) ? first_.colours() : colours_;
  if (tick.words) surface_.add_words(*tick.words, shown, colours_.back());

  finished_ = settings.finish_on;
  if (finished_) {
    glow_.follow(layers.look().finish.glow, look.finish.glow, cutting_);
    relief_.follow(layers.look().finish.relief, look.finish.relief, cutting_);
    prepare_second(layers, palette_tick);
    prepare_back(layers, palette_tick, mirror_fade);
  }
  cutting_ = false;

  const SceneImage parts = image(layers);
  if (!has_heights && (parts.is_lit() || parts.second)) surface_.reduce(shown, buffers_.heat);
  if (!has_heights && parts.lamp) buffers_.heat.find_heights();
  if (parts.glow != nullptr) {
    buffers_.heat.find_cells();
    buffers_.glow.spread(buffers_.heat,
                         {parts.heat, parts.colours, parts.second ? &*parts.second : nullptr,
                          parts.tint, parts.coat},
                         glow_.value());
  }
}

/// Only light on a dark ground has its colours adjusted. Anything else is bright by design.
Colours SceneDisplay::exposed(const Colours& colours, const Field& shown,
                              const AnimatedLook& look) {
  if (cutting_ || !is_light_on_dark(look)) {
    levels_ = {};
    lift_ = {};
  }
  if (!is_light_on_dark(look)) return colours;
  levels_.observe(shown, look);
  const Colours spread = levels_.spread(colours);
  lift_.observe(shown, spread, look);
  return lift_.lifted(spread);
}

void SceneDisplay::prepare_second(const SceneLayers& layers, const PaletteTick& tick) {
  const AnimatedLook& look = layers.front().look();
  const PaletteRef& wanted = look.palette.second.palette;
  const bool was_showing = spread_.value() > 0;
  // One layout fades out before the next fades in.
  if (cutting_ || spread_.value() < 0.06F) layout_ = look.palette.layout;
  const bool shown = wanted && !look.dye.in_use() && layout_ == look.palette.layout;
  spread_.follow(shown ? layers.look().palette.spread : 0, shown ? look.palette.spread : 0,
                 cutting_);
  if (wanted) second_palette_ = wanted;
  if (spread_.value() == 0) return;

  second_.advance(second_palette_, look,
                  {tick.pulse, was_showing ? tick.fade_seconds : 0, tick.still});
  const Size size = layers.front().field().size();
  second_colours_ =
      as_shown(surface_.colours_from(lift_.lifted(levels_.spread(second_.colours()))), look, size);
  if (!tick.still) time_ = std::fmod(time_ + look.pace * kTickSeconds, kTimeWrap);
  const Moment moment{static_cast<float>(time_), size.corner()};
  palette_layouts()[layout_.index].lay_out(buffers_.second_share, moment,
                                           saturate(spread_.value()));
}

void SceneDisplay::prepare_back(const SceneLayers& layers, const PaletteTick& tick,
                                float mirror_fade) {
  back_level_.follow(layers.look().back.level, layers.front().look().back.level, cutting_);
  if (layers.back_presence() == 0) return;
  const Layer& back = layers.back();
  back_mirror_.advance(back.field(), back.look(), mirror_fade);
  back_mirror_.reflect(back.field(), buffers_.back);
  back_.advance(back.look().palette.name, back.look(), tick);
  // Half of the dimming is by heat, since a merely darker yellow is brown.
  const float share = std::sqrt(saturate(back_level_.value()) * ease(layers.back_presence()));
  for (std::size_t heat = 0; heat < back_colours_.size(); ++heat) {
    back_colours_[heat] = mix_colours({}, back_.colours()[round_to_int(real(heat) * share)], share);
  }
  back_colours_ = as_shown(back_colours_, layers.front().look(), layers.front().field().size());
}

void SceneDisplay::resize(Size size) {
  viewer_.resize(size);
  surface_.note_resized();
  buffers_ = Buffers{size};
}

SceneImage SceneDisplay::image(const SceneLayers& layers) const {
  const Field* worded = surface_.worded_heat();
  SceneImage image{worded ? *worded : viewer_.heat(layers.front()), colours_, &buffers_.heat};
  surface_.dress(image);
  if (!finished_) return image;
  if (spread_.value() > 0)
    image.second.emplace(SecondColours{second_colours_, buffers_.second_share});
  if (relief_.value() > 0) {
    const Colour shine = mix_colours(colours_[215], rgb(255, 255, 255), 0.55F);
    image.lamp.emplace(layers.front().look().finish.lamp, std::min(relief_.value(), 2.0F), shine,
                       buffers_.heat);
  }
  if (layers.back_presence() > 0) {
    image.backdrop.emplace(Backdrop{
        back_mirror_.is_direct() ? layers.back().field() : buffers_.back.shown, back_colours_});
  }
  if (glow_.value() > 0) image.glow = &buffers_.glow;
  return image;
}

}  // namespace emberscope
