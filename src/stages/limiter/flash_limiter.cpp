#include "emberscope/stages/flash_limiter.hpp"

namespace emberscope {
namespace {

/// The value nearest to `unsafe` that `is_safe`, by halving the interval.
template <typename IsSafe>
std::uint16_t nearest_safe(int safe, int unsafe, IsSafe is_safe) {
  while (std::abs(unsafe - safe) > 1) {
    const auto middle = static_cast<std::uint16_t>((safe + unsafe) / 2);
    (is_safe(middle) ? safe : unsafe) = middle;
  }
  return static_cast<std::uint16_t>(safe);
}

}  // namespace

Dimming FlashLimiter::admit(const PictureSample& sample, std::uint16_t most_gain) {
  // Recovering slowly keeps the limiter itself from flickering.
  constexpr int kRecovery = 3;
  held_.gain = static_cast<std::uint16_t>(std::min(held_.gain + kRecovery, Dimming::kFullGain));
  held_.floor = static_cast<std::uint16_t>(std::max(held_.floor - kRecovery, 0));

  Dimming dimming{std::min(held_.gain, most_gain), held_.floor};
  const auto light_with = [&](Dimming tried) { return ScreenLight{sample.measure(tried)}; };
  ScreenLight light = light_with({most_gain});
  bright_.record_source(light.cells);
  red_.record_source(light.cells);
  if (acting()) light = light_with(dimming);
  if (red_.would_overflow(light)) {
    held_.floor = dimming.floor =
        nearest_safe(Dimming::kHighestFloor, dimming.floor, [&](auto floor) {
          return !red_.would_overflow(light_with({dimming.gain, floor}));
        });
    light = light_with(dimming);
  }
  if (bright_.would_overflow(light)) {
    held_.gain = dimming.gain = nearest_safe(0, dimming.gain, [&](auto gain) {
      return !bright_.would_overflow(light_with({gain, dimming.floor}));
    });
    light = light_with(dimming);
  }
  bright_.record_shown(light);
  red_.record_shown(light);
  return dimming;
}

}  // namespace emberscope
