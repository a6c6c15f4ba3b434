#pragma once

#include <array>
#include <cstdint>

#include "emberscope/stages/flash_meters.hpp"
#include "emberscope/stages/light_grid.hpp"

namespace emberscope {

/// A region is a third of the screen wide and high, and there is one at every cell that it fits.
constexpr Size kRegionCells{11, 6};
constexpr Size kRegionPlaces{kLightCells.width - kRegionCells.width + 1,
                             kLightCells.height - kRegionCells.height + 1};

struct ScreenLight {
  explicit ScreenLight(const LightGrid& grid);

  LightGrid cells;
  std::array<Light, kRegionPlaces.area()> regions;
};

/// Counts one kind of flash in every region: of its mean light, and of its area. The area swings
/// when a quarter of its cells swing together. Cells that swing each in its own time are not a
/// flash but movement, as when flames pass through them.
template <typename Meter>
class FlashCounter {
 public:
  /// Starts a tick, with the picture as it would be without a limiter. That is where flashing areas
  /// are found, since limiting would hide the cells that one covers only in part.
  void record_source(const LightGrid& cells);
  /// Whether showing this light would start a fourth flash within a second.
  bool would_overflow(const ScreenLight& light) const;
  /// Ends the tick.
  void record_shown(const ScreenLight& light);
  /// Whether any light at all could overflow in the next tick.
  bool is_near_limit() const;

 private:
  struct Region {
    Meter shown_mean;
    SwingLog source_area;
    std::int64_t flashing_at = SwingLog::kLongAgo;  ///< When a quarter last flashed too often.
  };

  bool is_flashing(const Region& region) const;
  /// Whether a quarter of a region's cells have just swung, since its area last did.
  bool has_area_swung(int region, std::int64_t SwingLog::*when) const;

  std::int64_t now_ = 0;
  std::array<Meter, kLightCells.area()> source_cells_;
  std::array<Meter, kLightCells.area()> shown_cells_;
  std::array<Region, kRegionPlaces.area()> regions_;
};

}  // namespace emberscope
