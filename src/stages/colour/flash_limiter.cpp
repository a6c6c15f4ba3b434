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
constexpr float kEarliest = 0.8F;
constexpr float kLatest = 1.2F;

}  // namespace

float FlashMeter::ceiling(float step) const {
  const bool has_room = now_ - turns_.front() > kTickRate;
  if (risen_ || has_room) return std::numeric_limits<float>::max();
  return extreme_ + 0.95F * kEarliest * step;
}

void FlashMeter::record(float light, float step) {
  const float onward = risen_ ? light - extreme_ : extreme_ - light;
  if (onward > 0) {
    if (std::abs(extreme_ - start_) < kLatest * step) turns_.back() = now_;
    extreme_ = light;
  } else if (-onward >= kEarliest * step) {
    std::shift_left(turns_.begin(), turns_.end(), 1);
    turns_.back() = now_;
    risen_ = !risen_;
    start_ = extreme_;
    extreme_ = light;
  }
  ++now_;
}

float FlashLimiter::admit(const Survey& survey) {
  std::array<CellLight, kRegions> regions{};
  // Recovering slowly keeps the limiter itself from flickering.
  gain_ = std::min(gain_ + 0.015F, 1.0F);
  for (std::size_t i = 0; i < kRegions; ++i) {
    CellLight& region = regions[i];
    for (int cell = 0; cell < kRegionCells * kRegionCells; ++cell) {
      const CellLight& light =
          survey[i / kPlaces + cell / kRegionCells][i % kPlaces + cell % kRegionCells];
      region.luminance += light.luminance / (kRegionCells * kRegionCells);
      region.red += light.red / (kRegionCells * kRegionCells);
    }
    const auto hold = [&](float light, float ceiling) {
      if (light * gain_ > ceiling) gain_ = ceiling / light;
    };
    hold(region.luminance, general_[i].ceiling(kGeneralStep));
    hold(region.red, red_[i].ceiling(kRedStep));
  }
  for (std::size_t i = 0; i < kRegions; ++i) {
    general_[i].record(regions[i].luminance * gain_, kGeneralStep);
    red_[i].record(regions[i].red * gain_, kRedStep);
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
