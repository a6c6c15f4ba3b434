#pragma once

#include <array>

#include "emberscope/analysis/song_map.hpp"
#include "ui/widgets/theme.hpp"

namespace emberscope {

/// Sections of the same music share one.
inline ImU32 section_colour(const SongSection& section) {
  constexpr std::array kColours{IM_COL32(112, 168, 232, 255), IM_COL32(240, 160, 80, 255),
                                IM_COL32(120, 200, 140, 255), IM_COL32(232, 112, 128, 255),
                                IM_COL32(176, 144, 232, 255), IM_COL32(224, 208, 104, 255),
                                IM_COL32(96, 204, 204, 255),  IM_COL32(216, 144, 196, 255)};
  return kColours[section.music % kColours.size()];
}

}  // namespace emberscope
