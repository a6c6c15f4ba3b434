#include "engine/directing/contrast.hpp"

#include "emberscope/stages/wave.hpp"

namespace emberscope {
namespace {

/// Where the palette lies on the colour wheel, on average. A grey one is near the middle.
Vec2 mean_hue(const PaletteSettings& palette) {
  Vec2 sum;
  float light = 1;
  for (const Colour colour : palette.name->colours) {
    sum = sum + polar(colour.red, 0) + polar(colour.green, 1 / 3.0F) + polar(colour.blue, 2 / 3.0F);
    light += real(std::max({colour.red, colour.green, colour.blue}));
  }
  return turned(sum * (1 / std::max(length(sum), 0.15F * light)), palette.hue);
}

}  // namespace

float shape_contrast(const Look& a, const Look& b) {
  const auto figure = [](const Look& look) { return waves()[look.wave.mode.index].figure; };
  const auto family = [](const Look& look) {
    return std::tuple{look.material.mode, look.view.mode, look.copies.mode != kNone,
                      has_lit_ground(look)};
  };
  return (family(a) != family(b) ? 0.4F : 0) + (figure(a) != figure(b) ? 0.2F : 0) +
         (a.wave.mode != b.wave.mode ? 0.15F : 0) + (a.warp.mode != b.warp.mode ? 0.15F : 0) +
         (a.mirror != b.mirror ? 0.1F : 0);
}

float hue_contrast(const Look& a, const Look& b) {
  // Hues a sixth of the wheel apart are 1 apart here.
  return saturate(length(mean_hue(a.palette) - mean_hue(b.palette)));
}

}  // namespace emberscope
