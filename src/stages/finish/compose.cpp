// The definition of the picture, a pixel at a time. Shade and added light are worked out at half
// size, and enlarged. Shading moves a heat along its palette, so shadows keep a rich colour.

#include "emberscope/stages/compose.hpp"

#include "stages/finish/fixed_point.hpp"

namespace emberscope {
namespace {

using fixed::product;
using fixed::scaled;

int map_value(const SmoothMap& map, int x, int y) { return fixed::value_in(map.row(y), x); }

int mixed(int from, int to, int share) { return from + scaled(to - from, share); }

int clearness(int heat) { return 255 - 3 * std::min(heat, fixed::kOpaqueHeat); }

struct Relief {
  int shade = fixed::kUnshaded;
  int shine = 0;  ///< In 32,768ths.
};

Relief relief_at(const SceneImage& scene, int x, int y) {
  if (!scene.lamp) return {};
  const ReducedHeat& reduced = *scene.reduced;
  const auto rise = [height = reduced.heights().row(y) + x](std::ptrdiff_t step) {
    return 16 * std::clamp(height[step] - height[-step], -2000, 2000);
  };
  const int right = rise(reduced.step());
  const int down = rise(reduced.step() * reduced.heights().stride());
  // It levels off as a real surface's normal does.
  const auto tilt = [](int slope) {
    const int steep = 16 * std::clamp(slope, -1023, 1023);
    return 4 * product(steep, 32'767 - std::abs(steep));
  };
  const int facing = tilt(product(right, scene.lamp->x) + product(down, scene.lamp->y));
  const int aside = tilt(product(down, scene.lamp->x) - product(right, scene.lamp->y));

  const int heat = reduced.half().row(y)[x];
  const int aside_square = product(aside, aside);
  const int tone = (facing >> 1) - product(facing, facing) - aside_square;
  const int off_highlight = facing - fixed::kHighlightTilt;
  const int miss = product(off_highlight, off_highlight) + (aside_square >> 1);
  const int near = 24 * std::max(fixed::kHighlightSquare - miss, 0);
  const int square = 2 * product(near, near);
  return {std::max(fixed::kUnshaded + product(4 * heat, tone), 0),
          4 * product(product(square, square), (255 - clearness(heat)) << 7)};
}

/// The light that is added to a half-size pixel.
int added_light(const SceneImage& scene, std::size_t channel, int x, int y) {
  const auto part = fixed::kChannels[channel];
  const int clear = clearness(scene.reduced->half().row(y)[x]);
  int light = fixed::dither_noise(x, y);  // In 32nds.
  if (const auto& behind = scene.backdrop) {
    light += product(behind->colours[behind->heat.row(y)[x]].*part << 7, clear << 6);
  }
  if (scene.glow != nullptr) {
    light += product(map_value(scene.glow->channels()[channel], x, y),
                     fixed::kGlowOnHot + fixed::kGlowPerClearness * clear);
  }
  if (scene.lamp) light += product(relief_at(scene, x, y).shine, scene.lamp->shine.*part << 6);
  return std::min(light >> 5, 255);
}

int second_share(const SceneImage& scene, int x, int y) {
  const int share = map_value(scene.second->share, x, y) >> 6;
  const int lean = 5 * (fixed::kLeaningHeat - scene.reduced->half().row(y)[x]);
  return std::clamp(share + product(share * (255 - share), lean), 0, 255);
}

/// Even pixels take a half-size pixel's value, and odd ones the average of two.
template <typename HalfSize>
int enlarged(Size picture, int x, int y, HalfSize value) {
  const auto along = [&](int row) {
    return (value(x / 2, row) + value(std::min((x + 1) / 2, picture.halved().width - 1), row) + 1) /
           2;
  };
  return (along(y / 2) + along(std::min((y + 1) / 2, picture.halved().height - 1)) + 1) / 2;
}

/// From black, through the dye at a mid grey, to white.
int dyed(int dye, int grey) {
  const int white = 2 * std::max(grey - 128, 0);
  return scaled(dye, std::min(2 * grey, 255 - white)) + white;
}

/// One row of a scene. Without a coat, its tones are its heat.
struct SceneRow {
  SceneRow(const SceneImage& image, int y)
      : scene(image),
        coat(scene.coat ? scene.coat->row(scene.heat, y, room) : CoatRow{scene.heat.row(y)}) {}

  const SceneImage& scene;
  CoatRoom room;
  CoatRow coat;
};

int scene_channel(const SceneRow& row, std::size_t channel, int x, int y) {
  const SceneImage& scene = row.scene;
  const auto part = fixed::kChannels[channel];
  const Size size = scene.heat.size();
  const int shade =
      enlarged(size, x, y, [&](int i, int j) { return relief_at(scene, i, j).shade; });
  const int heat = std::clamp(row.coat.tone[x] + shade - fixed::kUnshaded, 0, 255);
  int value = scene.colours[heat].*part;
  if (const auto& second = scene.second) {
    value = mixed(value, second->colours[heat].*part, second_share(scene, x / 2, y / 2));
  }
  if (const Tint* tint = scene.tint) {
    const int dye =
        enlarged(size, x, y, [&](int i, int j) { return tint->channels[channel].row(j)[i]; });
    value = dyed(dye, scene.colours[heat].green);
  }
  if (scene.coat) {
    const auto& ground = scene.ground;
    const int behind = enlarged(size, x, y, [&](int i, int j) {
      return ground ? ground->colours[ground->heat.row(j)[i]].*part : 0;
    });
    value = std::min(scaled(value, row.coat.lit[x]) + scaled(behind, row.coat.clear[x]), 255);
  }
  if (!scene.is_lit()) return value;
  const int added =
      enlarged(size, x, y, [&](int i, int j) { return added_light(scene, channel, i, j); });
  return std::min(value + added, 255);
}

int picture_channel(const Composition& composition, const SceneRow& arriving, const SceneRow& left,
                    std::size_t channel, int x, int y) {
  const int value = scene_channel(arriving, channel, x, y);
  if (!composition.departure) return value;
  const Departure& leaving = *composition.departure;
  const int past =
      leaving.front - map_value(leaving.order, x, y) + left.coat.tone[x] * leaving.lead;
  const int arrived = std::clamp(product(past, leaving.sharpness), 0, 255);
  // The seam is hottest halfway through the change.
  const int seam = scaled(arrived * (255 - arrived) >> 6, leaving.seam);
  return std::min(mixed(scene_channel(left, channel, x, y), value, arrived) +
                      scaled(composition.scene.colours[seam].*fixed::kChannels[channel], seam),
                  255);
}

Colour covered(Colour under, const Overlay& overlay, int x, int y) {
  const Rect& place = overlay.place;
  if (!place.contains(x, y)) return under;
  const Colour over = overlay.picture->row(y - place.top)[x - place.left];
  const auto channel = [&](std::uint8_t Colour::*part) {
    return scaled(under.*part, 255 - scaled(over.alpha, overlay.opacity)) +
           scaled(over.*part, overlay.opacity);
  };
  return rgb(channel(&Colour::red), channel(&Colour::green), channel(&Colour::blue));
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

void compose_row_scalar(const Composition& composition, int y, Colour* pixels) {
  const SceneRow arriving{composition.scene, y};
  const SceneRow left{composition.departure ? composition.departure->scene : composition.scene, y};
  const auto dimmed = [](Colour colour, int gain) {
    return rgb(colour.red * gain >> 8, colour.green * gain >> 8, colour.blue * gain >> 8);
  };
  for (int x = 0; x < composition.scene.heat.width(); ++x) {
    const auto channel = [&](std::size_t index) {
      return picture_channel(composition, arriving, left, index, x, y);
    };
    Colour colour = dimmed(rgb(channel(2), channel(1), channel(0)), composition.scene_gain);
    for (const Overlay& overlay : composition.overlays) colour = covered(colour, overlay, x, y);
    pixels[x] = dimmed(colour, composition.gain);
  }
}

}  // namespace emberscope
