#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "emberscope/stages/field.hpp"

namespace emberscope {

/// One sRGB pixel, in the order of the bytes on screen.
struct alignas(4) Colour {
  std::uint8_t blue = 0;
  std::uint8_t green = 0;
  std::uint8_t red = 0;
  std::uint8_t alpha = 255;

  bool operator==(const Colour&) const = default;
};

constexpr Colour kClear{.alpha = 0};

constexpr Colour rgb(int red, int green, int blue) {
  const auto byte = [](int value) { return static_cast<std::uint8_t>(std::clamp(value, 0, 255)); };
  return {byte(blue), byte(green), byte(red)};
}

Colour mix_colours(Colour from, Colour to, float share);

/// Goes round the colour wheel, and keeps the strongest and the weakest channel's levels.
Colour turn_hue(Colour colour, float turns);

/// A channel's share of full light, and back.
float to_linear(std::uint8_t channel);
std::uint8_t from_linear(float light);

/// The colour of each heat.
using Colours = std::array<Colour, 256>;

struct Palette {
  std::string name;
  std::string description;
  Colours colours;

  /// Whether its name is a label, a colon and its colours, and so needs no file.
  bool is_spelled_out() const { return name.find(": #") != std::string::npos; }
  std::string_view label() const { return std::string_view{name}.substr(0, name.find(": #")); }

  bool operator==(const Palette&) const = default;
};

/// Makes 256 colours of any number: fewer are blended, and more are picked from evenly.
Colours spread_colours(std::span<const Colour> listed);

/// Starts at black and gains lightness steadily, along a path through Oklab that the seed picks.
Colours random_colours(std::uint64_t seed);

/// Someone else's pixels, such as a locked texture's.
struct PictureView {
  Colour* pixels;
  std::ptrdiff_t stride;  ///< In pixels.
};

struct Picture {
  Size size;
  std::vector<Colour> pixels;

  explicit Picture(Size picture_size) : size(picture_size), pixels(picture_size.area()) {}
  PictureView view() { return {pixels.data(), size.width}; }
  Colour* row(int y) { return pixels.data() + std::ptrdiff_t{y} * size.width; }
  const Colour* row(int y) const { return pixels.data() + std::ptrdiff_t{y} * size.width; }
};

/// The two are of one size, and `share` is in 256ths.
void move_towards(Picture& picture, const Picture& other, int share);
/// Each pixel is the nearest of the original.
Picture stretched(const Picture& picture, Size size);

}  // namespace emberscope
