#include <cmath>

#include "emberscope/base/random.hpp"
#include "emberscope/stages/colour.hpp"

namespace emberscope {
namespace {

using Channels = std::array<float, 3>;

/// Oklab to linear sRGB, by Björn Ottosson's definition of the space.
Channels from_oklab(float lightness, Vec2 tint) {
  const auto cube = [](float value) { return value * value * value; };
  const float l = cube(lightness + 0.39633778F * tint.x + 0.21580376F * tint.y);
  const float m = cube(lightness - 0.10556135F * tint.x - 0.06385417F * tint.y);
  const float s = cube(lightness - 0.08948418F * tint.x - 1.29148555F * tint.y);
  return {4.07674166F * l - 3.30771159F * m + 0.23096993F * s,
          -1.26843800F * l + 2.60975740F * m - 0.34131940F * s,
          -0.00419609F * l - 0.70341861F * m + 1.70761470F * s};
}

/// Gives up chroma, and keeps lightness and hue, until a screen can show the colour.
Colour showable(float lightness, float chroma, float hue) {
  Channels light{};
  for (int step = 20; step >= 0; --step) {
    light = from_oklab(lightness, polar(chroma * real(step) / 20, hue));
    if (std::ranges::all_of(light, [](float part) { return part >= 0 && part <= 1; })) break;
  }
  return rgb(from_linear(light[0]), from_linear(light[1]), from_linear(light[2]));
}

}  // namespace

Colours random_colours(std::uint64_t seed) {
  Random random{seed, Stream::kPalette};
  // Dark yellows and greens are mud, so the path starts between teal and red, by way of blue.
  const float first_hue = random.between(0.52F, 1.08F);
  // From there it heads for yellow or cyan, the hues that stay vivid when they are light.
  const float last_hue = random.pick(std::array{0.3F, 0.45F, 0.55F, 1.2F, 1.3F});
  const float chroma = random.between(0.17F, 0.27F);
  const float climb = random.between(0.6F, 0.8F);

  std::array<Colour, 18> stops;
  for (std::size_t i = 1; i < stops.size(); ++i) {
    const float share = real(i) / real(stops.size() - 1);
    stops[i] =
        showable(0.98F * std::pow(share, climb), chroma, mix(first_hue, last_hue, ease(share)));
  }
  return spread_colours(stops);
}

}  // namespace emberscope
