#pragma once

#include <span>
#include <vector>

#include "emberscope/analysis/song_map.hpp"

namespace emberscope {

/// Where a song's scenes are to change, from 0 on: where its sections do, as far as no scene then
/// stays less than `least_stay`; and within any that lasts two usual stays.
std::vector<double> cut_song(const SongMap& song, double least_stay, double usual_stay);

/// The music between two cuts.
struct SongPart {
  double start = 0;
  std::size_t section = 0;  ///< The one that it has most of.
  float fullness = 0;
  float arrival = 0;  ///< As `arrival_at`.
  int look = 0;       ///< Parts that are to have the same scene share it. Neighbours never do.
};

std::vector<SongPart> parts_between(const SongMap& song, std::span<const double> cuts);

}  // namespace emberscope
