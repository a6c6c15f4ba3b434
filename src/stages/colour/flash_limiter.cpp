#include "emberscope/stages/flash_limiter.hpp"

#include <cmath>
#include <limits>

#include "emberscope/base/sample.hpp"

namespace emberscope {
namespace {

constexpr float kGeneralStep = 0.1F;
constexpr float kRedStep = 20.0F / 320;

// The survey is a sample, and a region can lie between ours. So a swing counts from a little under
// the threshold, and is dated as late as a meter set a little over it would date it.
constexpr float kEarliest = 0.88F;
constexpr float kLatest = 1.12F;

FlashMeter::Reading general_reading(const CellLight& light) {
  return {luminance(light.red, light.green, light.blue)};
}

/// WCAG calls a red saturated from 0.8.
FlashMeter::Reading red_reading(const CellLight& light) {
  return {std::max(light.red - light.green - light.blue, 0.0F),
          light.red > 0.77F * (light.red + light.green + light.blue)};
}

}  // namespace

float FlashMeter::ceiling(Reading reading, float step) const {
  const bool has_room = now_ - turns_.front() > kTickRate;
  if (risen_ || has_room || (!reading.counts && !extreme_.counts))
    return std::numeric_limits<float>::max();
  return extreme_.light + 0.95F * kEarliest * step;
}

void FlashMeter::record(Reading reading, float step) {
  const float onward = risen_ ? reading.light - extreme_.light : extreme_.light - reading.light;
  if (onward > 0) {
    if (std::abs(extreme_.light - start_) < kLatest * step) turns_.back() = now_;
    extreme_ = reading;
  } else if (-onward >= kEarliest * step && (reading.counts || extreme_.counts)) {
    std::shift_left(turns_.begin(), turns_.end(), 1);
    turns_.back() = now_;
    risen_ = !risen_;
    start_ = extreme_.light;
    extreme_ = reading;
  }
  ++now_;
}

float FlashLimiter::admit(const Survey& survey) {
  constexpr int kCells = kRegionCells * kRegionCells;
  std::array<CellLight, kRegions> regions{};
  // Recovering slowly keeps the limiter itself from flickering.
  gain_ = std::min(gain_ + 0.015F, 1.0F);
  const auto hold = [&](const FlashMeter& meter, FlashMeter::Reading reading, float step) {
    const float ceiling = meter.ceiling(reading, step);
    if (reading.light * gain_ > ceiling) gain_ = ceiling / reading.light;
  };
  for (std::size_t i = 0; i < kRegions; ++i) {
    CellLight sum;
    for (int cell = 0; cell < kCells; ++cell) {
      sum = sum + survey[i / kPlaces + cell / kRegionCells][i % kPlaces + cell % kRegionCells];
    }
    regions[i] = sum * (1.0F / kCells);
    hold(general_[i], general_reading(regions[i]), kGeneralStep);
    hold(red_[i], red_reading(regions[i]), kRedStep);
  }
  for (std::size_t i = 0; i < kRegions; ++i) {
    general_[i].record(general_reading(regions[i] * gain_), kGeneralStep);
    red_[i].record(red_reading(regions[i] * gain_), kRedStep);
  }
  return gain_;
}

void dim(Colours& colours, float gain) {
  if (gain >= 1) return;
  std::array<std::uint8_t, 256> dimmed{};
  for (int level = 0; level < 256; ++level) {
    dimmed[level] = from_linear(to_linear(static_cast<std::uint8_t>(level)) * gain);
  }
  for (Colour& colour : colours)
    colour = {dimmed[colour.blue], dimmed[colour.green], dimmed[colour.red]};
}

}  // namespace emberscope
