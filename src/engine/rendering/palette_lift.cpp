#include "emberscope/engine/rendering/palette_lift.hpp"

#include "emberscope/base/tick.hpp"
#include "emberscope/stages/light.hpp"

namespace emberscope {

void PaletteLift::observe(const Field& shown, const Colours& colours, const AnimatedLook& look) {
  constexpr float kMostGain = 2.5F;
  constexpr float kSettlingSeconds = 4;
  float sum = 0;
  for (const std::uint8_t heat : sample_heats(shown)) sum += luma(colours[heat]);
  // Both are slower than a beat, which so keeps its swell. At a scene's start they are quick, as
  // the old scene's heat can drain before the new one's trails are long.
  age_ = faded_further(age_, kSettlingSeconds);
  const float step = kTickSeconds / mix(0.2F, 1.0F, age_ * age_);
  brightness_ = std::max(mix(brightness_, sum / kHeatSamples.area(), step / 0.4F), 1e-3F);
  const float wanted = std::clamp(brightness_, look.least_brightness, look.most_brightness);
  const float gain = std::min(wanted / brightness_, kMostGain);
  gain_ = std::abs(gain - gain_) < 1e-3F ? gain : mix(gain_, gain, step / 0.3F);
}

Colours PaletteLift::lifted(const Colours& colours) const {
  Colours result;
  std::ranges::transform(colours, result.begin(),
                         [&](Colour colour) { return mix_colours({}, colour, gain_); });
  return result;
}

}  // namespace emberscope
