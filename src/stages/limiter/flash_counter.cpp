#include "emberscope/stages/flash_counter.hpp"
#include <algorithm>

#include "emberscope/base/tick.hpp"

namespace emberscope {
namespace {

/// A little under a quarter, for the cells that a flashing patch covers only in part.
constexpr int kMostCells = 14;
/// Fewer than lie wholly inside any patch of a quarter.
constexpr int kMostCellsInFlashingRegion = 7;
/// Swings within this many ticks of one another are together.
constexpr int kTogether = 2;

/// For each region, the sum of `of_cell(index)` over its cells.
template <typename OfCell>
auto region_sums(OfCell of_cell) {
  using Value = decltype(of_cell(0));
  // Each entry sums all the cells above it and to its left.
  std::array<std::array<Value, kLightCells.width + 1>, kLightCells.height + 1> totals{};
  for (int y = 0; y < kLightCells.height; ++y) {
    Value row{};
    for (int x = 0; x < kLightCells.width; ++x) {
      row = row + of_cell(y * kLightCells.width + x);
      totals[y + 1][x + 1] = totals[y][x + 1] + row;
    }
  }
  std::array<Value, kRegionPlaces.area()> sums{};
  for (int region = 0; region < kRegionPlaces.area(); ++region) {
    const auto& top = totals[region / kRegionPlaces.width];
    const auto& bottom = totals[region / kRegionPlaces.width + kRegionCells.height];
    const int left = region % kRegionPlaces.width;
    const int right = left + kRegionCells.width;
    sums[region] = (bottom[right] - bottom[left]) - (top[right] - top[left]);
  }
  return sums;
}

int count_of(bool holds) { return holds ? 1 : 0; }

}  // namespace

ScreenLight::ScreenLight(const LightGrid& grid)
    : cells(grid),
      regions(region_sums([&](int cell) { return grid[cell] * (1.0F / kRegionCells.area()); })) {}

template <typename Meter>
void FlashCounter<Meter>::record_source(const LightGrid& cells) {
  for (std::size_t i = 0; i < cells.size(); ++i) source_cells_[i].record(cells[i], now_);
  const auto lately = [&](std::int64_t SwingLog::*when) {
    return region_sums(
        [&](int cell) { return count_of(now_ - source_cells_[cell].log.*when < kTogether); });
  };
  const std::array started = lately(&SwingLog::started_at);
  const std::array ended = lately(&SwingLog::ended_at);
  const std::array overflowed = lately(&SwingLog::overflowed_at);
  for (int i = 0; i < std::ssize(regions_); ++i) {
    SwingLog& area = regions_[i].source_area;
    if (overflowed[i] > kMostCells && !area.has_room(now_)) regions_[i].flashing_at = now_;
    if (started[i] > kMostCells && has_area_swung(i, &SwingLog::started_at)) area.start_flash(now_);
    if (ended[i] > kMostCells && has_area_swung(i, &SwingLog::ended_at)) area.end_flash(now_);
  }
}

template <typename Meter>
bool FlashCounter<Meter>::would_overflow(const ScreenLight& light) const {
  const auto overflows = [&](const Meter& meter, const Light& seen) {
    return !meter.log.has_room(now_) && meter.would_start(seen);
  };
  const std::array overflowing = region_sums(
      [&](int cell) { return count_of(overflows(shown_cells_[cell], light.cells[cell])); });
  for (std::size_t i = 0; i < regions_.size(); ++i) {
    if (overflows(regions_[i].shown_mean, light.regions[i])) return true;
    if (is_flashing(regions_[i]) && overflowing[i] > kMostCellsInFlashingRegion) return true;
  }
  return false;
}

template <typename Meter>
void FlashCounter<Meter>::record_shown(const ScreenLight& light) {
  for (std::size_t i = 0; i < shown_cells_.size(); ++i)
    shown_cells_[i].record(light.cells[i], now_);
  for (std::size_t i = 0; i < regions_.size(); ++i)
    regions_[i].shown_mean.record(light.regions[i], now_);
  ++now_;
}

template <typename Meter>
bool FlashCounter<Meter>::is_near_limit() const {
  const std::array full =
      region_sums([&](int cell) { return count_of(!shown_cells_[cell].log.has_room(now_)); });
  for (std::size_t i = 0; i < regions_.size(); ++i) {
    const Region& region = regions_[i];
    const bool may_flash = is_flashing(region) || !region.source_area.has_room(now_);
    if (!region.shown_mean.log.has_room(now_)) return true;
    if (may_flash && full[i] > kMostCellsInFlashingRegion) return true;
  }
  return false;
}

template <typename Meter>
bool FlashCounter<Meter>::is_flashing(const Region& region) const {
  return now_ - region.flashing_at <= kTickRate / 3;
}

template <typename Meter>
bool FlashCounter<Meter>::has_area_swung(int region, std::int64_t SwingLog::*when) const {
  const std::int64_t since = std::max(now_ - kTogether, regions_[region].source_area.*when);
  const int first = region / kRegionPlaces.width * kLightCells.width + region % kRegionPlaces.width;
  int count = 0;
  for (int y = 0; y < kRegionCells.height; ++y) {
    for (int x = 0; x < kRegionCells.width; ++x) {
      count += count_of(source_cells_[first + y * kLightCells.width + x].log.*when > since);
    }
  }
  return count > kMostCells;
}

template class FlashCounter<BrightFlashMeter>;
template class FlashCounter<RedFlashMeter>;

}  // namespace emberscope
