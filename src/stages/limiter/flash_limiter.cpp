#include "emberscope/stages/flash_limiter.hpp"

namespace emberscope {
namespace {

constexpr Size kRegionCells{11, 6};
constexpr Size kRegionPlaces{kLightCells.width - kRegionCells.width + 1,
                             kLightCells.height - kRegionCells.height + 1};
constexpr int kCellCount = kLightCells.area();
constexpr int kRegionCount = kRegionPlaces.area();
/// A little under a quarter, for the cells that a flashing patch covers only in part.
constexpr int kMostFlashingCells = 14;

/// The light of each cell, then of each region.
using PatchLights = std::array<Light, kCellCount + kRegionCount>;

template <typename Value>
std::array<Value, kRegionCount> region_sums(const std::array<Value, kCellCount>& cells) {
  std::array<Value, kRegionCount> sums{};
  for (int top = 0; top < kRegionPlaces.height; ++top) {
    std::array<Value, kLightCells.width> columns{};
    for (int y = top; y < top + kRegionCells.height; ++y) {
      for (int x = 0; x < kLightCells.width; ++x)
        columns[x] = columns[x] + cells[y * kLightCells.width + x];
    }
    for (int left = 0; left < kRegionPlaces.width; ++left) {
      Value& sum = sums[top * kRegionPlaces.width + left];
      for (int x = left; x < left + kRegionCells.width; ++x) sum = sum + columns[x];
    }
  }
  return sums;
}

PatchLights patch_lights(const LightGrid& cells) {
  PatchLights lights;
  std::ranges::transform(region_sums(cells), std::ranges::copy(cells, lights.begin()).out,
                         [](const Light& sum) { return sum * (1.0F / kRegionCells.area()); });
  return lights;
}

template <typename Meter>
bool would_flash(const std::vector<Meter>& meters, const PatchLights& lights, std::int64_t now) {
  const auto overflows = [&](int patch) {
    return !meters[patch].log.has_room(now) && meters[patch].would_start(lights[patch]);
  };
  std::array<int, kCellCount> starting{};
  std::array<int, kCellCount> flashing{};
  for (int cell = 0; cell < kCellCount; ++cell) {
    starting[cell] = overflows(cell) ? 1 : 0;
    flashing[cell] = meters[cell].log.is_flashing(now) ? 1 : starting[cell];
  }
  const std::array starting_in = region_sums(starting);
  const std::array flashing_in = region_sums(flashing);
  for (int region = 0; region < kRegionCount; ++region) {
    if (overflows(kCellCount + region)) return true;
    if (starting_in[region] > 0 && flashing_in[region] > kMostFlashingCells) return true;
  }
  return false;
}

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

FlashLimiter::FlashLimiter() : bright_(PatchLights{}.size()), red_(bright_.size()) {}

Dimming FlashLimiter::admit(const PictureSample& sample, std::uint16_t most_gain) {
  // Recovering slowly keeps the limiter itself from flickering.
  constexpr int kRecovery = 3;
  held_.gain = static_cast<std::uint16_t>(std::min(held_.gain + kRecovery, Dimming::kFullGain));
  held_.floor = static_cast<std::uint16_t>(std::max(held_.floor - kRecovery, 0));

  Dimming dimming{std::min(held_.gain, most_gain), held_.floor};
  const auto lights_with = [&](Dimming tried) { return patch_lights(sample.measure(tried)); };
  PatchLights lights = lights_with(dimming);
  if (would_flash(red_, lights, now_)) {
    held_.floor = dimming.floor =
        nearest_safe(Dimming::kHighestFloor, dimming.floor, [&](auto floor) {
          return !would_flash(red_, lights_with({dimming.gain, floor}), now_);
        });
    lights = lights_with(dimming);
  }
  if (would_flash(bright_, lights, now_)) {
    held_.gain = dimming.gain = nearest_safe(0, dimming.gain, [&](auto gain) {
      return !would_flash(bright_, lights_with({gain, dimming.floor}), now_);
    });
    lights = lights_with(dimming);
  }

  for (std::size_t patch = 0; patch < lights.size(); ++patch) {
    bright_[patch].record(lights[patch], now_);
    red_[patch].record(lights[patch], now_);
  }
  ++now_;
  return dimming;
}

}  // namespace emberscope
