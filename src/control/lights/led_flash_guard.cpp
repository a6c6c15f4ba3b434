#include "emberscope/control/lights/led_flash_guard.hpp"

#include <algorithm>

namespace emberscope {
namespace {

Light light_of_led(LedLevel led) {
  return Light{real(led.red), real(led.green), real(led.blue)} * (1.0F / 255);
}

}  // namespace

std::array<Light, LedFlashGuard::Meter::kMeasures> LedFlashGuard::Meter::measures(
    const Light& light) {
  const auto grey = [](float level) { return Light{level, level, level}; };
  return {light,
          grey(light.red),
          grey(light.green),
          grey(light.blue),
          grey((light.red + light.green + light.blue) / 3),
          grey(std::max({light.red, light.green, light.blue}))};
}

bool LedFlashGuard::Meter::would_overflow(const Light& light, std::int64_t tick) const {
  const std::array<Light, kMeasures> seen = measures(light);
  for (std::size_t i = 0; i < kMeasures; ++i) {
    if (!bright_[i].log.has_room(tick) && bright_[i].would_start(seen[i])) return true;
  }
  return !red_.log.has_room(tick) && red_.would_start(light);
}

void LedFlashGuard::Meter::record(const Light& light, std::int64_t tick) {
  const std::array<Light, kMeasures> seen = measures(light);
  for (std::size_t i = 0; i < kMeasures; ++i) bright_[i].record(seen[i], tick);
  red_.record(light, tick);
}

const LedLevels& LedFlashGuard::admit(const LedLevels& wanted, std::int64_t tick) {
  shown_.resize(wanted.size());
  leds_.resize(wanted.size());
  // If none of these is safe, nothing changes, which always is.
  for (const float share : {1.0F, 0.5F, 0.2F, 0.05F}) {
    LedLevels tried = moved_towards(wanted, share, tick);
    if (overflows_in_groups(tried, tick)) continue;
    shown_ = std::move(tried);
    break;
  }
  for (std::size_t led = 0; led < shown_.size(); ++led)
    leds_[led].record(light_of_led(shown_[led]), tick);
  const Means means = means_of(shown_);
  for (std::size_t group = 0; group < means.size(); ++group)
    groups_[group].record(means[group], tick);
  return shown_;
}

LedFlashGuard::Means LedFlashGuard::means_of(const LedLevels& levels) {
  const auto mean = [](std::span<const LedLevel> leds) {
    Light sum;
    for (const LedLevel led : leds) sum = sum + light_of_led(led);
    return sum * (1 / real(leds.size()));
  };
  const std::size_t third = (levels.size() + 2) / 3;
  Means means;
  for (std::size_t group = 0; group < kThirds; ++group)
    means[group] =
        mean(std::span{levels}.subspan(group * (levels.size() - third) / (kThirds - 1), third));
  means.back() = mean(levels);
  return means;
}

LedLevels LedFlashGuard::moved_towards(const LedLevels& wanted, float share,
                                       std::int64_t tick) const {
  const auto moved = [share](std::uint8_t from, std::uint8_t to) {
    return static_cast<std::uint8_t>(round_to_int(mix(real(from), real(to), share)));
  };
  LedLevels levels = shown_;
  for (std::size_t led = 0; led < levels.size(); ++led) {
    const LedLevel next{moved(shown_[led].red, wanted[led].red),
                        moved(shown_[led].green, wanted[led].green),
                        moved(shown_[led].blue, wanted[led].blue)};
    if (!leds_[led].would_overflow(light_of_led(next), tick)) levels[led] = next;
  }
  return levels;
}

bool LedFlashGuard::overflows_in_groups(const LedLevels& levels, std::int64_t tick) const {
  const Means means = means_of(levels);
  for (std::size_t group = 0; group < means.size(); ++group) {
    if (groups_[group].would_overflow(means[group], tick)) return true;
  }
  return false;
}

}  // namespace emberscope
