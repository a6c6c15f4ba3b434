#include <algorithm>
#include <array>

#include "emberscope/stages/material.hpp"

namespace emberscope {

namespace {

constexpr Colour kWhite = rgb(255, 255, 255);

Colour colour_of_share(const Colours& palette, float share) {
  return palette[round_to_int(255 * saturate(share))];
}

/// A print has four inks. The tones between them are only its edges.
Colour printed(const Colours& palette, float tone) {
  const float inks = std::clamp(4 * tone, 1.0F, 4.0F);
  const float lower = std::floor(inks);
  return mix_colours(colour_of_share(palette, lower / 4), colour_of_share(palette, (lower + 1) / 4),
                     inks - lower);
}

/// The palette up and down again, in pastel, and white for the highlight.
Colour pearly(const Colours& palette, float tone) {
  const Colour film = colour_of_share(palette, 0.55F - 0.33F * cosine(1.6F * tone));
  return mix_colours(film, kWhite, 0.18F + 0.82F * ease(6 * tone - 5));
}

Colour material_colour(MaterialKind kind, const Colours& palette, float tone) {
  switch (kind) {
    case MaterialKind::kInk: return colour_of_share(palette, 0.8F - 0.72F * tone);
    case MaterialKind::kPrint: return printed(palette, tone);
    case MaterialKind::kPearl: return pearly(palette, tone);
    default: return colour_of_share(palette, tone);
  }
}

/// From 0, black, through 0.5, the dye itself, to 1.
float dyed_grey(MaterialKind kind, float tone) {
  switch (kind) {
    case MaterialKind::kLight:
      return 0.5F * mix(ease(1.35F * tone), tone, 0.3F) + 0.27F * ease(2.8F * tone - 1.8F);
    case MaterialKind::kPaint: return 0.2F + 0.42F * std::sqrt(tone);
    case MaterialKind::kInk: return 0.62F - 0.24F * tone;
    case MaterialKind::kPrint:
      return 0.5F + 0.75F * std::max(0.5F - tone, 0.0F) - 0.22F * std::max(tone - 0.5F, 0.0F);
    case MaterialKind::kPearl:
      return 0.55F + 0.1F * cosine(1.6F * tone) + 0.4F * ease(6 * tone - 5);
    default: return tone;
  }
}

template <typename ColourAt>
Colours colours_by(ColourAt colour_at) {
  Colours colours;
  for (std::size_t tone = 0; tone < colours.size(); ++tone)
    colours[tone] = colour_at(real(tone) / 255);
  return colours;
}

}  // namespace

std::span<const Entry> material_entries() {
  static constexpr std::array<Entry, 7> kEntries{{
      {"light", "Heat shines"},
      {"paint", "Thick, wet colour that casts a shadow"},
      {"ink", "The hotter, the darker, with a wet edge; for a pale ground"},
      {"print", "Four flat colours with sharp edges, like cut paper"},
      {"metal", "A polished surface that mirrors a room in the palette's colours"},
      {"pearl", "Pale colours that shift with the slope"},
      {"glass", "Clear, so that it bends the ground behind it"},
  }};
  return kEntries;
}

Colours material_colours(MaterialKind kind, const Colours& palette) {
  return colours_by([&](float tone) { return material_colour(kind, palette, tone); });
}

Colours dyed_greys(MaterialKind kind) {
  return colours_by([&](float tone) { return mix_colours({}, kWhite, dyed_grey(kind, tone)); });
}

Colours picture_greys() {
  return colours_by([](float tone) { return mix_colours({}, kWhite, tone / 2); });
}

DyeColours dye_colours(MaterialKind kind, const Colours& palette) {
  DyeColours dyes{{palette[64], palette[128], palette[191]}, kind == MaterialKind::kPrint};
  if (kind != MaterialKind::kLight) return dyes;
  // A palette's low colours are too dark to shine.
  for (Colour& colour : dyes.colours) {
    const float peak = std::max({colour.red, colour.green, colour.blue});
    colour = mix_colours({}, colour, std::max(235 / std::max(peak, 1.0F), 1.0F));
  }
  return dyes;
}

}  // namespace emberscope
