#include "emberscope/engine/exposure.hpp"

#include <cmath>

#include "emberscope/base/sample.hpp"

namespace emberscope {

void Exposure::observe(float brightness, const AudioFrame& audio) {
  constexpr float kTooDim = 1.17F * kNearBlack;  // Acts before the director would.
  constexpr float kDarkest = 0.085F;
  constexpr float kBrightest = 0.36F;
  constexpr float kMostStops = 3;
  // In silence a wave is a ruled line, which looks like a fault.
  presence_ = saturate(1 - 2 * audio.silent_seconds);
  brightness_ = mix(brightness_, brightness, kTickSeconds / 0.4F);

  const float wanted = std::clamp(brightness_, kDarkest, kBrightest);
  const float error = std::clamp(std::log2(wanted / (brightness_ + 1e-4F)), -1.0F, 1.0F);
  // A picture that is dark for want of music is as it should be.
  const float push = audio.silent && error > 0 ? 0 : error * (error > 0 ? 1.2F : 2.5F);
  stops_ = std::clamp(stops_ + (push - 0.15F * stops_) * kTickSeconds, -kMostStops, kMostStops);
  if (push == 0 && std::abs(stops_) < 1e-3F) stops_ = 0;

  // Black for longer than a gap between beats: the gentle push would take seconds to help.
  black_seconds_ = !audio.silent && brightness < kTooDim ? black_seconds_ + kTickSeconds : 0;
  if (black_seconds_ > 0.4F) loan_ += 8 * kTickSeconds;
  if (audio.silent || brightness > kDarkest) loan_ -= 6 * kTickSeconds;
  loan_ = std::clamp(loan_, 0.0F, kMostStops - stops_);
}

void Exposure::apply(Look& look) const {
  const float stops = stops_ + loan_;
  const float more = std::max(stops, 0.0F);
  const float less = std::max(-stops, 0.0F);
  look.flame.cooling = std::min(look.flame.cooling * std::exp2(-stops) + 0.5F * less, 64.0F);
  look.doom.cooling = saturate(look.doom.cooling * std::exp2(-0.4F * stops));
  look.edge.heat = saturate(look.edge.heat * (1 - 0.1F * less));
  for (PenSettings* pen : {&look.wave.pen, &look.wave2.pen}) {
    pen->width = std::min(pen->width * std::exp2(0.6F * more - 0.2F * less), 10.0F);
    pen->heat = presence_ * saturate(pen->heat * (1 + 0.2F * more - 0.1F * less));
  }
}

}  // namespace emberscope
