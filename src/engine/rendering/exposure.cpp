#include "emberscope/engine/rendering/exposure.hpp"

#include <cmath>

#include "emberscope/base/tick.hpp"

namespace emberscope {
namespace {

constexpr float kMostStops = 3;

}  // namespace

Exposure::Exposure(float inherited_heat)
    : inherited_heat_(std::min(inherited_heat, 0.26F)),
      mean_heat_(std::max(inherited_heat_, 0.13F)) {}

void Exposure::observe(float mean_heat, float fill, float wanted, const AudioFrame& audio) {
  constexpr float kColdest = 0.095F;
  constexpr float kHottest = 0.4F;
  // In silence a wave is a ruled line, which looks like a fault.
  presence_ = saturate(1 - 2 * audio.silent_seconds);
  wanted_ = wanted;
  mean_heat_ = std::max(mix(mean_heat_, mean_heat, kTickSeconds / 0.35F), 0.01F);

  // A field that is cold for want of music is as it should be.
  const float coldest = audio.silent ? 0 : std::max(kColdest * fill * wanted, inherited_heat_);
  inherited_heat_ = std::max(inherited_heat_ - 0.05F * kTickSeconds, 0.0F);
  error_ = std::log2(std::clamp(mean_heat_, coldest, kHottest) / mean_heat_);
  // Heat takes seconds to drain, so a surplus is met more firmly.
  if (error_ < 0) error_ *= 2.5F;
  settled_ += (1.1F * error_ - 0.15F * settled_) * kTickSeconds;
  settled_ = std::abs(settled_) < 1e-4F ? 0 : std::clamp(settled_, -kMostStops, kMostStops);
}

void Exposure::apply(AnimatedLook& look) const {
  const float stops = std::clamp(settled_ + 0.8F * error_, -kMostStops, kMostStops);
  const float more = std::max(stops, 0.0F);
  const float less = std::max(-stops, 0.0F);
  look.flame.cooling = std::min(look.flame.cooling * std::exp2(-stops) + 0.5F * less, 64.0F);
  look.doom.cooling = saturate(look.doom.cooling * std::exp2(-0.4F * stops));
  look.least_brightness = std::max(0.085F * wanted_ * wanted_, 0.75F * inherited_heat_) * presence_;
  look.most_brightness = mix(0.33F, 1.0F, look.song.follow);  // A drop may be as bright as it can.
  look.edge.heat = saturate(look.edge.heat * (1 - 0.1F * less));
  for (PenSettings* pen : {&look.wave.pen, &look.wave2.pen, &look.particles.pen}) {
    pen->width = std::min(pen->width * std::exp2(0.6F * more - 0.2F * less), 10.0F);
    pen->heat = presence_ * saturate(pen->heat * (1 + 0.2F * more - 0.1F * less));
  }
}

}  // namespace emberscope
