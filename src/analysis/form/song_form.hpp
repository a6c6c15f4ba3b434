#pragma once

#include <span>
#include <vector>

#include "analysis/form/song_sound.hpp"
#include "emberscope/analysis/song_map.hpp"

namespace emberscope::form {

std::vector<SongSection> sections_of(std::span<const BarSound> bars);

}  // namespace emberscope::form
