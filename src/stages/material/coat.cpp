#include "emberscope/stages/coat.hpp"

#include <algorithm>

#include "stages/bands.hpp"

namespace emberscope {

void CoatPlanes::copy(const Coat& coat, const Field& heat) {
  in_bands(heat.size(), [&](Rows rows) {
    CoatRoom room;
    for (int y = rows.first; y < rows.end; ++y) {
      const CoatRow made = coat.row(heat, y, room);
      std::copy_n(made.tone, heat.width(), tone.row(y));
      std::copy_n(made.lit, heat.width(), lit.row(y));
      std::copy_n(made.clear, heat.width(), clear.row(y));
    }
  });
}

void cover_with(CoatPlanes& coat, const Field& heat, float share) {
  const auto kept = static_cast<std::uint16_t>(saturate(share) * 256);
  in_bands(heat.size(), [&](Rows rows) {
    for (int y = rows.first; y < rows.end; ++y) {
      const std::uint8_t* __restrict heats = heat.row(y);
      std::uint8_t* __restrict tone = coat.tone.row(y);
      std::uint8_t* __restrict lit = coat.lit.row(y);
      std::uint8_t* __restrict clear = coat.clear.row(y);
      for (int x = 0, end = heat.width(); x < end; ++x) {
        const auto own =
            static_cast<std::uint8_t>(static_cast<std::uint16_t>(heats[x] * kept) >> 8U);
        const auto cover = static_cast<std::uint16_t>(2 * std::min<std::uint8_t>(own, 128));
        const auto towards = [cover](std::uint8_t from, std::uint8_t to) {
          return static_cast<std::uint8_t>(
              static_cast<std::uint16_t>(from * (256 - cover) + to * cover) >> 8U);
        };
        tone[x] = std::max(tone[x], own);
        lit[x] = towards(lit[x], 255);
        clear[x] = towards(clear[x], 0);
      }
    }
  });
}

}  // namespace emberscope
