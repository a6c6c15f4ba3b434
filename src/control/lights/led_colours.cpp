#include "emberscope/control/lights/led_colours.hpp"

#include <algorithm>
#include <cmath>

#include "emberscope/base/tick.hpp"

namespace emberscope {
namespace {

float strongest_channel(const Light& light) {
  return std::max({light.red, light.green, light.blue});
}

/// An LED on an edge looks into the picture, and takes most from what is near. With a little of
/// the whole, it is lit even by a small figure in the middle of a black screen.
Light light_at(const LedPlace& place, const SmallPicture& picture, const Light& whole) {
  constexpr std::array<std::pair<float, float>, 3> kDepthsAndShares{
      {{0.12F, 0.42F}, {0.35F, 0.3F}, {0.7F, 0.22F}}};
  constexpr float kShareOfWhole = 0.06F;
  if (place.size == Vec2{1, 1}) return whole;
  const Vec2 from = place.centre - place.size * 0.5F;
  const Vec2 to = place.centre + place.size * 0.5F;
  if (place.inward == Vec2{}) return picture.mean(from, to);
  Light light = whole * kShareOfWhole;
  for (const auto& [depth, share] : kDepthsAndShares)
    light = light + picture.mean(from, to + place.inward * depth) * share;
  return light;
}

/// An average is paler than what it is made of.
Light with_less_white(const Light& light) {
  const float white = 0.5F * std::min({light.red, light.green, light.blue});
  return (light - Light{white, white, white}) *
         (white > 0 ? strongest_channel(light) / (strongest_channel(light) - white) : 1);
}

}  // namespace

LedLevels LedColours::from_picture(const RoomLight& light, const SmallPicture& picture, float gain,
                                   std::int64_t tick) {
  constexpr float kFade = 0.45F;  // Of the way down in one picture. Up is at once.
  const Light whole = picture.mean({0, 0}, {1, 1});
  std::vector<Light> leds;
  for (const LedPlace& place : led_places(light)) {
    const Light seen = light_at(place, picture, whole);
    leds.push_back(light.is_matrix() ? seen : with_less_white(seen));
  }
  const float lift = lift_for(light, leds, gain);
  faded_.resize(leds.size());
  for (std::size_t led = 0; led < leds.size(); ++led) {
    const Light lifted =
        leds[led] * std::min(lift, 1 / std::max(strongest_channel(leds[led]), 1e-6F));
    const bool falls = strongest_channel(lifted) < strongest_channel(faded_[led]);
    faded_[led] = falls ? faded_[led] + (lifted - faded_[led]) * kFade : lifted;
  }
  return finished(light, faded_, tick);
}

/// Makes up most of what a dark scene lacks, so a quiet passage is still the dimmer one.
float LedColours::lift_for(const RoomLight& light, std::span<const Light> leds, float gain) {
  constexpr float kRise = 0.25F;
  constexpr float kFall = 0.015F;
  const float dimming = to_linear(static_cast<std::uint8_t>(round_to_int(255 * saturate(gain))));
  if (dimming > 0.01F) {
    const float peak = strongest_channel(std::ranges::max(leds, {}, strongest_channel)) / dimming;
    const float goal = std::clamp(peak, 0.004F, 1.0F);
    peak_ *= std::pow(goal / peak_, goal > peak_ ? kRise : kFall);
  }
  return std::min(std::pow(peak_, -0.8F), light.is_matrix() ? 6.0F : 60.0F);
}

LedLevels LedColours::test_pattern(const RoomLight& light, std::int64_t tick) {
  constexpr int kTicksARun = ticks_in(3);
  const int end = std::clamp(light.count / 20, 1, light.is_matrix() ? 2 : 8);
  const auto spot = static_cast<int>(tick % kTicksARun * light.count / kTicksARun);
  std::vector<Light> leds(light.count, Light{0, 0, 0.04F});
  std::fill_n(leds.begin() + spot, std::min(end, light.count - spot), Light{0.5F, 0.5F, 0.5F});
  std::fill_n(leds.rbegin(), end, Light{1, 0, 0});
  std::fill_n(leds.begin(), end, Light{0, 1, 0});
  return finished(light, leds, tick);
}

/// Dimming comes after the guard, since a dimmed LED still stands out in a dark room.
LedLevels LedColours::finished(const RoomLight& light, std::span<const Light> leds,
                               std::int64_t tick) {
  const auto level_of = [](const Light& led) {
    const auto byte = [](float share) {
      return static_cast<std::uint8_t>(round_to_int(255 * saturate(share)));
    };
    return LedLevel{byte(led.red), byte(led.green), byte(led.blue)};
  };
  LedLevels levels(leds.size());
  std::ranges::transform(leds, levels.begin(), level_of);
  std::ranges::transform(guard_.admit(levels, tick), levels.begin(), [&](LedLevel led) {
    return level_of(Light{real(led.red), real(led.green), real(led.blue)} *
                    (light.brightness / 255));
  });
  return levels;
}

}  // namespace emberscope
