#include "emberscope/stages/warm_cells.hpp"

#include <array>

#include "emberscope/stages/smooth_map.hpp"
#include "stages/bands.hpp"
#include "stages/fetch_early.hpp"

namespace emberscope {

WarmCells::WarmCells(Size field) : cells_(cells_over(field, kCell), 1) {}

void WarmCells::find(const Field& field) {
  in_bands(field.size(), [&](Rows band) {
    std::array<std::uint8_t, kLargestField.width> columns;
    for (auto [row, end] = cells_in(band, kCell); row < end; ++row) {
      const int width = cells_.width() * kCell;
      std::fill_n(columns.begin(), width, 0);
      for (int y = row * kCell; y < (row + 1) * kCell; y += 4) {
        const std::array heats{field.row(y), field.row(y + 1), field.row(y + 2), field.row(y + 3)};
        for (const std::uint8_t* own : heats) fetch_early(own + 4 * field.stride(), width);
        for (int x = 0; x < width; ++x)
          columns[x] |=
              static_cast<std::uint8_t>(heats[0][x] | heats[1][x] | heats[2][x] | heats[3][x]);
      }
      std::int16_t* counts = cells_.row(row);
      int warm = 0;
      for (std::ptrdiff_t cell = 0; cell < width / kCell; ++cell) {
        constexpr std::array<std::uint8_t, kCell> kCold{};
        const bool is_cold = std::equal(kCold.begin(), kCold.end(), &columns[cell * kCell]);
        warm += is_cold ? 0 : 1;
        counts[cell + 1] = static_cast<std::int16_t>(warm);
      }
    }
  });
}

}  // namespace emberscope
