#include "emberscope/engine/rendering/palette_animator.hpp"

#include "emberscope/base/tick.hpp"
#include "emberscope/stages/colour_lines.hpp"

namespace emberscope {
namespace {

Colour colour_at(const Colours& colours, float heat) {
  const int below = std::min(static_cast<int>(heat), 254);
  return mix_colours(colours[below], colours[below + 1], saturate(heat - real(below)));
}

/// The palette runs up and back down, so it has no seam; cold stays as it is, so black stays black.
Colour cycled(const Colours& colours, float heat, float phase) {
  const float turns = heat / 510 + phase;
  const Colour travelling = colour_at(colours, 510 * std::abs(off_whole(turns)));
  return mix_colours(colour_at(colours, heat), travelling, ease(heat / 96));
}

}  // namespace

Colours as_shown(Colours colours, const AnimatedLook& look, Size picture) {
  for (Colour& colour : colours) colour = mix_colours({}, colour, look.light);
  return quickened(colours, picture);
}

void PaletteAnimator::advance(const PaletteRef& palette, const AnimatedLook& look,
                              const PaletteTick& tick) {
  const PaletteSettings& settings = look.palette;
  // One that is being edited must follow the hand.
  if (palette_ && palette_->is_spelled_out() && palette->label() == palette_->label())
    palette_ = palette;
  if (palette != palette_ || (settings.cycle != 0) != cycling_) {
    faded_ = palette_ ? 0 : 1;
    leaving_ = colours_;
    palette_ = palette;
    cycling_ = settings.cycle != 0;
    phase_ = 0;
  }
  faded_ = faded_further(faded_, tick.fade_seconds);
  if (!tick.still) phase_ = fraction(phase_ + settings.cycle * kTickSeconds);

  const float boost = settings.pulse * tick.pulse;
  for (std::size_t heat = 0; heat < colours_.size(); ++heat) {
    // The beat lifts the dim heats most, which fills out the trails and blows nothing out.
    const float cold = 1 - real(heat) / 255;
    const float seen = std::min(real(heat) * look.warmth * (1 + boost * cold * cold), 255.0F);
    Colour colour =
        cycling_ ? cycled(palette->colours, seen, phase_) : colour_at(palette->colours, seen);
    if (settings.hue != 0) colour = turn_hue(colour, settings.hue);
    colours_[heat] = faded_ < 1 ? mix_colours(leaving_[heat], colour, ease(faded_)) : colour;
  }
}

}  // namespace emberscope
