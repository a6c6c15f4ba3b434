// The definition of the picture, a pixel at a time. All but the heat's own colour is worked out at
// half size, and enlarged.

#include "emberscope/stages/compose.hpp"

#include "stages/finish/pixel_rules.hpp"

namespace emberscope {
namespace {

using rules::Byte;

rules::Surface surface_at(const SceneImage& scene, int x, int y) {
  if (!scene.lamp) return {rules::kUnshaded, 0};
  const std::int16_t* height = scene.reduced->heights().row(y) + x;
  const int step = scene.reduced->step();
  const std::ptrdiff_t rows = step * scene.reduced->heights().stride();
  return rules::surface(rules::narrow(height[step] - height[-step]),
                        rules::narrow(height[rows] - height[-rows]), scene.lamp->x, scene.lamp->y,
                        scene.reduced->half().row(y)[x]);
}

/// The light that is added to a half-size pixel.
Byte added_light(const SceneImage& scene, std::size_t channel, int x, int y) {
  const auto part = rules::kChannels[channel];
  const Byte heat = scene.reduced->half().row(y)[x];
  Byte light = 0;
  if (const auto& behind = scene.backdrop) {
    light = rules::scaled(behind->colours[behind->heat.row(y)[x]].*part, rules::clearness(heat));
  }
  if (scene.glow) {
    const Byte glow = rules::dithered(rules::value_at(scene.glow->channels()[channel].row(y), x),
                                      rules::dither_noise(x, y));
    light = rules::screened(light, rules::glow_over(glow, heat));
  }
  if (!scene.lamp) return light;
  return rules::screened(light,
                         rules::scaled(surface_at(scene, x, y).shine, scene.lamp->shine.*part));
}

/// Even pixels take a half-size pixel's value, and odd ones the average of two.
template <typename HalfSize>
Byte enlarged(Size picture, int x, int y, HalfSize value_at) {
  const auto along = [&](int row) {
    const int next = std::min((x + 1) / 2, picture.halved().width - 1);
    return rules::average(value_at(x / 2, row), value_at(next, row));
  };
  return rules::average(along(y / 2), along(std::min((y + 1) / 2, picture.halved().height - 1)));
}

Byte scene_channel(const SceneImage& scene, std::size_t channel, int x, int y) {
  const auto part = rules::kChannels[channel];
  const Size size = scene.heat.size();
  const Byte heat = scene.heat.row(y)[x];
  Byte value = scene.colours[heat].*part;
  if (const auto& second = scene.second) {
    value =
        rules::mixed(value, second->colours[heat].*part, enlarged(size, x, y, [&](int i, int j) {
                       return rules::dithered(rules::value_at(second->share.row(j), i), 0);
                     }));
  }
  if (!scene.is_lit()) return value;
  const Byte shade =
      enlarged(size, x, y, [&](int i, int j) { return surface_at(scene, i, j).shade; });
  const Byte added =
      enlarged(size, x, y, [&](int i, int j) { return added_light(scene, channel, i, j); });
  return rules::screened(rules::shaded(value, shade), added);
}

}  // namespace

Lamp::Lamp(float turns, float relief, Colour colour, const ReducedHeat& heat)
    : shine(mix_colours({}, colour, 0.8F * saturate(relief))) {
  // In 8,192ths, for a slope that is measured over four of 1,080 rows.
  constexpr float kSteepness = 5400;
  const float rows = 2 * heat.half().size().unit() / real(heat.step());
  const Vec2 towards = polar(kSteepness * relief * rows / 540, turns);
  // A surface faces the lamp where it falls towards it. Rows run downward.
  x = static_cast<std::int16_t>(-towards.x);
  y = static_cast<std::int16_t>(towards.y);
}

Colour dimmed(Colour colour, Dimming dimming) {
  const auto floored = [&](Byte value) { return rules::floored(value, colour.red, dimming.floor); };
  return {rules::dimmed(floored(colour.blue), dimming.gain),
          rules::dimmed(floored(colour.green), dimming.gain),
          rules::dimmed(colour.red, dimming.gain)};
}

Colour compose_pixel(const Composition& composition, int x, int y) {
  Colour colour;
  for (std::size_t channel = 0; channel < rules::kChannels.size(); ++channel) {
    const auto part = rules::kChannels[channel];
    colour.*part = scene_channel(composition.scene, channel, x, y);
    if (!composition.departure) continue;
    const Departure& leaving = *composition.departure;
    const Byte arrived =
        rules::arrival(rules::value_at(leaving.order.row(y), x), leaving.scene.heat.row(y)[x],
                       leaving.front, leaving.lead, leaving.sharpness);
    const Byte both =
        rules::mixed(scene_channel(leaving.scene, channel, x, y), colour.*part, arrived);
    const Byte seam = rules::seam_heat(arrived, leaving.seam);
    const Byte seam_light = rules::scaled(composition.scene.colours[seam].*part, seam);
    colour.*part = rules::screened(both, seam_light);
  }
  for (const auto& [picture, place, opacity] : composition.overlays) {
    if (!place.contains(x, y)) continue;
    const Colour over = picture->row(y - place.top)[x - place.left];
    for (const auto part : rules::kChannels) {
      colour.*part = rules::covered(colour.*part, over.*part, over.alpha, opacity);
    }
  }
  return dimmed(colour, composition.dimming);
}

}  // namespace emberscope
