#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

namespace emberscope {

constexpr float kTau = 2 * std::numbers::pi_v<float>;

/// The nearest whole number, for magnitudes under four million. Adding 1.5 x 2^23 pushes the
/// fraction out of the float; unlike std::round, this vectorises on any x86-64.
constexpr float nearest(float value) { return (value + 0x1.8p23F) - 0x1.8p23F; }
constexpr int round_to_int(float value) { return static_cast<int>(nearest(value)); }

/// How far past the nearest whole number, from -0.5 to 0.5: the shortest way round, for turns.
constexpr float off_whole(float value) { return value - nearest(value); }

template <typename Number>
constexpr float real(Number value) {
  return static_cast<float>(value);
}

/// Angles are in turns. Good to 0.0002, and the same on every machine.
inline float sine(float turns) {
  const float t = turns - nearest(turns);
  const float quarter = std::copysign(0.25F - std::abs(0.25F - std::abs(t)), t);
  const float square = quarter * quarter;
  return quarter * (6.281280F + square * (-41.09527F + square * 73.58551F));
}

inline float cosine(float turns) { return sine(turns + 0.25F); }
inline float fraction(float value) { return value - std::floor(value); }
constexpr float saturate(float value) { return std::clamp(value, 0.0F, 1.0F); }

template <typename T>
constexpr T mix(T from, T to, float share) {
  return from + (to - from) * share;
}

/// Rises from 0 to 1 without a corner at either end.
constexpr float ease(float share) {
  const float t = saturate(share);
  return t * t * (3 - 2 * t);
}

struct Vec2 {
  float x = 0;
  float y = 0;

  bool operator==(const Vec2&) const = default;
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
constexpr Vec2 operator*(Vec2 v, float scale) { return {v.x * scale, v.y * scale}; }
constexpr float dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
/// A quarter turn on.
constexpr Vec2 across(Vec2 v) { return {-v.y, v.x}; }
inline float length(Vec2 v) { return std::sqrt(dot(v, v)); }
inline Vec2 polar(float radius, float turns) { return Vec2{cosine(turns), sine(turns)} * radius; }
/// The turns that `polar` would take, from -0.5 to 0.5. Good to 0.000002, and it vectorises.
inline float turns_of(Vec2 v) {
  const float wide = std::abs(v.x);
  const float tall = std::abs(v.y);
  const float slope = std::min(wide, tall) / std::max(std::max(wide, tall), 1e-30F);
  const float square = slope * slope;
  const float high = 0.02867323F + square * (-0.01355303F + square * 0.00331759F);
  const float eighth = slope * (0.15913367F + square * (-0.05256964F + square * high));
  const float quarter = 0.125F + std::copysign(0.125F - eighth, tall - wide);
  return std::copysign(0.25F - std::copysign(0.25F - quarter, v.x), v.y);
}
inline Vec2 turned(Vec2 v, float turns) { return v * cosine(turns) + across(v) * sine(turns); }

}  // namespace emberscope
