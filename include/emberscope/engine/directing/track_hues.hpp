#pragma once

#include <optional>

#include "emberscope/model/scene/library.hpp"

namespace emberscope {

/// The colours that a track keeps to, in turns from red.
struct TrackHues {
  float usual = 0;
  float fullest = 0;  ///< For its choruses and drops.

  float at(float fullness) const { return fullness > 0.66F ? fullest : usual; }
};

/// That of some scene, so that there are scenes to suit it; and its neighbour or its opposite.
TrackHues draw_hues(const Library& library, Random& random);
/// Its two strongest. Nothing, if it has hardly any colour.
std::optional<TrackHues> hues_of(const Artwork& cover);

/// How far a scene's colours are turned towards a hue. It is little, so that they stay its own.
float turn_towards(const Scene& scene, float hue);
/// How well they then suit it: up to 1, and never 0.
float hue_fit(const Scene& scene, float hue);

/// Its place on the colour wheel, as far out as its strongest channel is above its weakest.
Vec2 on_colour_wheel(Colour colour);

}  // namespace emberscope
