#pragma once

#include "emberscope/stages/colour.hpp"

namespace emberscope {

/// Linear light, 1 being full. It fills one vector register.
struct alignas(16) Light {
  float red = 0;
  float green = 0;
  float blue = 0;
  float padding = 0;
};

constexpr Light operator+(const Light& a, const Light& b) {
  return {a.red + b.red, a.green + b.green, a.blue + b.blue, a.padding + b.padding};
}

constexpr Light operator*(const Light& light, float gain) {
  return {light.red * gain, light.green * gain, light.blue * gain, light.padding * gain};
}

constexpr Light operator-(const Light& a, const Light& b) { return a + b * -1; }

inline Light light_of(Colour colour) {
  return {to_linear(colour.red), to_linear(colour.green), to_linear(colour.blue)};
}

constexpr float luminance(const Light& light) {
  return 0.2126F * light.red + 0.7152F * light.green + 0.0722F * light.blue;
}

/// How bright a colour looks, 0 to 1.
constexpr float luma(Colour colour) {
  return luminance({real(colour.red), real(colour.green), real(colour.blue)}) / 255;
}

}  // namespace emberscope
