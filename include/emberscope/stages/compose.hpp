#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "emberscope/stages/glow.hpp"

// The one full-size pass, from heat to the pixels that the audience sees.

namespace emberscope {

/// What lights heat as a surface.
struct Lamp {
  /// `turns` is where it stands, anticlockwise from the right. `relief` is from 0 to 2.
  Lamp(float turns, float relief, Colour colour, const ReducedHeat& heat);

  std::int16_t x;  ///< This and y turn a difference of heights into a tilt towards the lamp.
  std::int16_t y;
  Colour shine;
};

/// A half-size picture that shows behind a scene: another scene's heat, or a ground.
struct Backdrop {
  const Field& heat;
  const Colours& colours;
};

/// One scene, ready to be coloured. With none of its optional parts, that is one look-up a pixel.
struct SceneImage {
  const Field& heat;
  const Colours& colours;
  const ReducedHeat* reduced = nullptr;  ///< Needed by any of the next four.
  std::optional<SecondColours> second;
  std::optional<Lamp> lamp;
  std::optional<Backdrop> backdrop;
  const Glow* glow = nullptr;
  const Tint* tint = nullptr;  ///< With it, the colours are greys, and there is no second palette.
  const Coat* coat = nullptr;  ///< With it, its tones are coloured in place of the heat.
  std::optional<Backdrop> ground;  ///< Seen only through a coat.

  bool is_lit() const { return lamp || backdrop || glow != nullptr; }
};

/// A scene that is giving way. A pixel changes over as `front` passes its place in `order`.
struct Departure {
  SceneImage scene;
  const SmoothMap& order;  ///< For each full-size pixel.
  std::int16_t front;      ///< In the units of `order`.
  std::int16_t lead;       ///< How much sooner a pixel changes for each step of its heat, to 32.
  std::int16_t
      sharpness;      ///< In 65,536ths of the change's 255 steps, for each unit past the front.
  std::uint8_t seam;  ///< How hot the line between the two scenes burns.
};

/// A picture that is laid over the scenes. Its colours are multiplied by their alpha.
struct Overlay {
  const Picture* picture = nullptr;
  Rect place;  ///< Of the picture's size.
  std::uint8_t opacity = 255;
};

/// Gains are in 256ths.
constexpr int kFullGain = 256;

struct Composition {
  SceneImage scene;
  std::optional<Departure> departure;
  std::uint16_t gain = kFullGain;        ///< Scales every pixel at the last.
  std::span<const Overlay> overlays;     ///< The topmost is last. They are dimmed too.
  std::uint16_t scene_gain = kFullGain;  ///< Scales only what is under those.
};

void compose(const Composition& composition, PictureView picture);
/// Only these rows, one under the other.
void compose_rows(const Composition& composition, std::span<const int> rows, PictureView picture);
/// The definition, which those equal.
void compose_row_scalar(const Composition& composition, int y, Colour* pixels);

}  // namespace emberscope
