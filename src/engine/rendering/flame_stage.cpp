#include "emberscope/engine/rendering/flame_stage.hpp"

namespace emberscope {
namespace {

FlameKind kind_of(const Look& look) { return flames()[look.flame.mode.index].kind; }
bool is_doom(FlameKind kind) { return kind == FlameKind::kDoom || kind == FlameKind::kDoomPsx; }

}  // namespace

void FlameStage::burn(Planes& planes, const AnimatedLook& look, const AudioFrame& audio,
                      bool single_step) {
  Field& field = planes.heat;
  if (kind_of(look) != kind_) {
    kind_ = kind_of(look);
    doom_ = is_doom(kind_) ? std::optional{new_doom(look, field.size())} : std::nullopt;
  }
  if (doom_) {
    doom_ticks_due_ += look.speed;
    while (doom_ticks_due_ >= 1) {
      doom_->burn(field, look.doom, audio, single_step);
      --doom_ticks_due_;
    }
  } else if (kind_ != FlameKind::kStill) {
    planes.due.cooling =
        burn_unless_cooling(field, planes.scratch, rule(look.flame, field.height()));
  }
  planes.due.gain = static_cast<std::uint8_t>(std::clamp(256 * (look.reheat - 1), 0.0F, 255.0F));
  if (planes.dyed && kind_ != FlameKind::kStill) burn_dyes(*planes.dyed, look, field.height());
  ++ticks_;
}

void FlameStage::burn_dyes(Planes::Dyed& dyed, const AnimatedLook& look, int rows) const {
  FlameSettings settings = look.flame;
  // A DOOM fire has no stencil. And dyes must outlast the heat that they colour.
  if (is_doom(kind_)) settings.mode = classic_flame(Heading::kUp, Burn::kPlain);
  settings.cooling *= 0.5F;
  FlameRule half = rule(settings, rows);
  // An odd reach cannot be halved, so it is taken in every second tick.
  if (half.reach % 2 == 0) {
    half.reach /= 2;
  } else if (ticks_ % 2 == 1) {
    half.stencil = {};
    half.stencil.at(0, 0) = half.divisor;
  }
  for (Field& dye : dyed.dyes) dyed.due.cooling = burn_unless_cooling(dye, dyed.scratch, half);
}

Forecast FlameStage::forecast(const Field& field, const Look& look, const AudioFrame& audio, int x,
                              int y) const {
  if (kind_of(look) == FlameKind::kStill) return {};
  if (is_doom(kind_of(look))) {
    const DoomFire doom = kind_of(look) == kind_ ? *doom_ : new_doom(look, field.size());
    return doom.forecast(field, look.doom, audio, x, y);
  }
  StencilForecast stencil{.rule = rule(look.flame, field.height())};
  stencil.taps = taps_at(stencil.rule, field.size(), x, y);
  stencil.sum = gather(field, stencil.taps, stencil.rule.combine, x, y);
  stencil.next = next_heat(stencil.rule, stencil.sum);
  return stencil;
}

void FlameStage::note_painted(const Field& field) {
  if (kind_ == FlameKind::kDoomPsx) doom_->absorb(field);
}

void FlameStage::note_resized(Size size) {
  if (kind_ == FlameKind::kDoom) doom_ = DoomFire::musical(seed_, size);
}

FlameRule FlameStage::rule(const FlameSettings& settings, int rows) const {
  const Flame& flame = flames()[settings.mode.index];
  FlameRule rule = flame.kind == FlameKind::kCustom
                       ? FlameRule{.stencil = settings.stencil, .divisor = settings.divisor}
                       : flame.rule;
  rule.reach = reach_in_pixels(settings.reach, rows);
  // A cooling of 1.25 is 2 in every fourth tick. Steps of 13 in 21 spread such ticks evenly.
  rule.cooling = static_cast<int>(settings.cooling + real(ticks_ * 13 % 21) / 21);
  return rule;
}

DoomFire FlameStage::new_doom(const Look& look, Size size) const {
  return kind_of(look) == FlameKind::kDoomPsx ? DoomFire::playstation(seed_, look.doom)
                                              : DoomFire::musical(seed_, size);
}

}  // namespace emberscope
