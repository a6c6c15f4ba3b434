#include "emberscope/engine/rendering/heat_levels.hpp"

#include <algorithm>
#include <array>

#include "emberscope/base/tick.hpp"

namespace emberscope {
namespace {

struct HeatSpread {
  float black = 0;
  float gain = 1;
};

HeatSpread spread_for(const Field& shown) {
  constexpr float kBright = 190;  // The heat that the brightest parts are to show as, at least.
  constexpr float kMostGain = 2.5F;
  std::array<std::uint8_t, kHeatSamples.area()> heats = sample_heats(shown);
  const auto below = [&](float share) {
    auto* const place = heats.begin() + round_to_int(share * real(heats.size()));
    std::ranges::nth_element(heats, place);
    return real(*place);
  };
  const float black = 0.85F * below(0.12F);
  const float bright = below(0.98F);
  return {black,
          std::clamp(std::max(kBright, bright) / std::max(bright - black, 1.0F), 1.0F, kMostGain)};
}

}  // namespace

void HeatLevels::observe(const Field& shown, const AnimatedLook& look) {
  const HeatSpread wanted = look.adapted ? spread_for(shown) : HeatSpread{};
  // Slower than a beat, which so keeps its swell.
  const auto glide = [](float& value, float goal) {
    value = std::abs(goal - value) < 1e-3F ? goal : mix(value, goal, kTickSeconds / 0.7F);
  };
  glide(black_, wanted.black);
  glide(gain_, wanted.gain);
}

Colours HeatLevels::spread(const Colours& colours) const {
  if (black_ == 0 && gain_ == 1) return colours;
  Colours result;
  for (std::size_t heat = 0; heat < result.size(); ++heat)
    result[heat] = colours[round_to_int(std::clamp((real(heat) - black_) * gain_, 0.0F, 255.0F))];
  return result;
}

}  // namespace emberscope
