#include "emberscope/stages/colour.hpp"

#include <cmath>

namespace emberscope {

Colour mix_colours(Colour from, Colour to, float share) {
  const auto channel = [&](int a, int b) { return round_to_int(mix(real(a), real(b), share)); };
  return rgb(channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue));
}

void move_towards(Picture& picture, const Picture& other, int share) {
  // As bytes, the loop is vectorised.
  auto* own = reinterpret_cast<std::uint8_t*>(picture.pixels.data());
  const auto* theirs = reinterpret_cast<const std::uint8_t*>(other.pixels.data());
  std::transform(own, own + sizeof(Colour) * picture.pixels.size(), theirs, own,
                 [share](std::uint8_t from, std::uint8_t to) {
                   return static_cast<std::uint16_t>(from * (256 - share) + to * share + 128) >> 8U;
                 });
}

Picture stretched(const Picture& picture, Size size) {
  Picture result{size};
  for (int y = 0; y < size.height; ++y) {
    const Colour* source = picture.row(y * picture.size.height / size.height);
    for (int x = 0; x < size.width; ++x)
      result.row(y)[x] = source[x * picture.size.width / size.width];
  }
  return result;
}

Colour turn_hue(Colour colour, float turns) {
  const auto [least, most] = std::minmax({colour.red, colour.green, colour.blue});
  const float chroma = real(most - least);
  if (chroma == 0) return colour;
  const float sixths = most == colour.red     ? real(colour.green - colour.blue) / chroma
                       : most == colour.green ? real(colour.blue - colour.red) / chroma + 2
                                              : real(colour.red - colour.green) / chroma + 4;
  const auto channel = [&, least = least](float own_hue) {
    const float away = sixths / 6 + turns - own_hue;
    return least + round_to_int(chroma * saturate(2 - 6 * std::abs(away - nearest(away))));
  };
  return rgb(channel(0), channel(1.0F / 3), channel(2.0F / 3));
}

float to_linear(std::uint8_t channel) {
  static const auto table = [] {
    std::array<float, 256> lights{};
    for (std::size_t i = 0; i < lights.size(); ++i) {
      const float level = real(i) / 255;
      lights[i] = level <= 0.04045F ? level / 12.92F : std::pow((level + 0.055F) / 1.055F, 2.4F);
    }
    return lights;
  }();
  return table[channel];
}

std::uint8_t from_linear(float light) {
  const float level =
      light <= 0.0031308F ? light * 12.92F : 1.055F * std::pow(light, 1 / 2.4F) - 0.055F;
  return static_cast<std::uint8_t>(round_to_int(255 * saturate(level)));
}

Colours spread_colours(std::span<const Colour> listed) {
  const int last = static_cast<int>(listed.size()) - 1;
  const auto scaled = [](int value, int from, int to) {
    return (2 * value * to + from) / (2 * from);
  };
  Colours colours;
  colours.fill(listed.front());
  if (last >= 255) {
    for (int heat = 0; heat <= 255; ++heat) colours[heat] = listed[scaled(heat, 255, last)];
    return colours;
  }
  for (int k = 0; k < last; ++k) {
    const int from = scaled(k, last, 255);
    const int to = scaled(k + 1, last, 255);
    for (int heat = from; heat <= to; ++heat) {
      colours[heat] = mix_colours(listed[k], listed[k + 1], real(heat - from) / real(to - from));
    }
  }
  return colours;
}

}  // namespace emberscope
