#include "emberscope/engine/fire.hpp"

#include <cmath>

#include "emberscope/base/sample.hpp"

namespace emberscope {
namespace {

FlameKind kind_of(const Look& look) { return flames()[look.flame.mode.index].kind; }
bool is_doom(FlameKind kind) { return kind == FlameKind::kDoom || kind == FlameKind::kDoomPsx; }

}  // namespace

Fire::Fire(Field field, std::uint64_t seed)
    : seed_(seed),
      field_(std::move(field)),
      scratch_(field_.size()),
      mesh_(field_.size()),
      first_{{seed, Stream::kWave}},
      second_{{seed, Stream::kSecondWave}} {}

void Fire::burn(const Look& look, const AudioFrame& audio, bool single_step) {
  if (kind_of(look) != kind_) {
    kind_ = kind_of(look);
    doom_ = is_doom(kind_) ? std::optional{new_doom(look)} : std::nullopt;
  }
  if (doom_) {
    doom_->burn(field_, look.doom, audio, single_step);
  } else if (kind_ != FlameKind::kStill) {
    emberscope::burn(field_, scratch_, rule(look.flame));
    std::swap(field_, scratch_);
  }
}

void Fire::move(const WarpSettings& settings, const AudioFrame& audio, float fade_seconds) {
  const float strength = settings.strength * (1 + settings.pulse * audio.pulse);
  if (const Mesh* mesh =
          mesh_.advance({settings.mode.built_in, strength, settings.speed}, fade_seconds)) {
    warp(field_, scratch_, *mesh);
    std::swap(field_, scratch_);
  }
  if (settings.mode.table) {
    warp(field_, scratch_, *settings.mode.table);
    std::swap(field_, scratch_);
  }
}

void Fire::draw_waves(const Look& look, const AudioFrame& audio) {
  feed_edge(field_, look.edge.mode, look.edge.heat, {audio, time(), first_.random});
  draw_layer(first_, look.wave, audio);
  draw_layer(second_, look.wave2, audio);
  ++ticks_;
}

void Fire::draw_layer(Layer& layer, const WaveSettings& settings, const AudioFrame& audio) {
  if (layer.mode != settings.mode) {
    layer.mode = settings.mode;
    layer.drawing = waves()[settings.mode.index].fresh;
  }
  Pen pen{field_, settings.pen};
  layer.drawing(pen, {audio, time(), layer.random});
}

void Fire::paint(const Stroke& stroke) {
  draw(field_, stroke);
  if (kind_ == FlameKind::kDoomPsx) doom_->absorb(field_);
}

void Fire::resize(Size size) {
  field_ = rescaled(field_, size);
  scratch_ = Field{size};
  mesh_.resize(size);
  if (kind_ == FlameKind::kDoom) doom_ = DoomFire::musical(seed_, size);
}

Forecast Fire::forecast(const Look& look, const AudioFrame& audio, int x, int y) const {
  if (kind_of(look) == FlameKind::kStill) return {};
  if (is_doom(kind_of(look))) {
    const DoomFire doom = kind_of(look) == kind_ ? *doom_ : new_doom(look);
    return doom.forecast(field_, look.doom, audio, x, y);
  }
  StencilForecast stencil{.rule = rule(look.flame)};
  stencil.taps = taps_at(stencil.rule, field_.size(), x, y);
  stencil.sum = gather(field_, stencil.taps, stencil.rule.combine, x, y);
  stencil.next = next_heat(stencil.rule, stencil.sum);
  return stencil;
}

FlameRule Fire::rule(const FlameSettings& settings) const {
  const Flame& flame = flames()[settings.mode.index];
  FlameRule rule = flame.kind == FlameKind::kCustom
                       ? FlameRule{.stencil = settings.stencil, .divisor = settings.divisor}
                       : flame.rule;
  rule.reach = reach_in_pixels(settings.reach, field_.height());
  // A cooling of 1.25 is 2 in every fourth tick. Steps of 13 in 21 spread such ticks evenly.
  rule.cooling = static_cast<int>(settings.cooling + real(ticks_ * 13 % 21) / 21);
  return rule;
}

float Fire::time() const { return real(ticks_ % ticks_in(kTimeWrap)) * kTickSeconds; }

DoomFire Fire::new_doom(const Look& look) const {
  return kind_of(look) == FlameKind::kDoomPsx ? DoomFire::playstation(seed_, look.doom)
                                              : DoomFire::musical(seed_, field_.size());
}

}  // namespace emberscope
