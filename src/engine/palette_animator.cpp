#include "emberscope/engine/palette_animator.hpp"

#include "emberscope/base/sample.hpp"

namespace emberscope {
namespace {

Colour colour_at(const Colours& colours, float heat) {
  const int below = std::min(static_cast<int>(heat), 254);
  return mix_colours(colours[below], colours[below + 1], saturate(heat - real(below)));
}

/// The palette runs up and back down, so it has no seam; cold stays as it is, so black stays black.
Colour cycled(const Colours& colours, float heat, float phase) {
  const float turns = heat / 510 + phase;
  const Colour travelling = colour_at(colours, 510 * std::abs(turns - nearest(turns)));
  return mix_colours(colour_at(colours, heat), travelling, ease(heat / 96));
}

}  // namespace

Colours PaletteAnimator::advance(const PaletteSettings& settings, float pulse, float fade_seconds,
                                 bool still) {
  if (settings.name != palette_ || (settings.cycle != 0) != cycling_) {
    faded_ = palette_ ? 0 : 1;
    leaving_ = last_;
    palette_ = settings.name;
    cycling_ = settings.cycle != 0;
    phase_ = 0;
  }
  faded_ = faded_further(faded_, fade_seconds);
  if (!still) phase_ = fraction(phase_ + settings.cycle * kTickSeconds);

  const float boost = settings.pulse * pulse;
  for (std::size_t heat = 0; heat < last_.size(); ++heat) {
    // The beat lifts the dim heats most, which fills out the trails and blows nothing out.
    const float cold = 1 - real(heat) / 255;
    const float seen = real(heat) * (1 + boost * cold * cold);
    const Colour colour =
        cycling_ ? cycled(palette_->colours, seen, phase_) : colour_at(palette_->colours, seen);
    last_[heat] = mix_colours(leaving_[heat], colour, ease(faded_));
  }
  return last_;
}

}  // namespace emberscope
