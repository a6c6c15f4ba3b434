#pragma once

#include <span>
#include <vector>

#include "analysis/form/song_sound.hpp"

namespace emberscope::form {

/// Keeps how loud a song is from moment to moment.
class SongLevels {
 public:
  /// Once a frame.
  void add(std::span<const float> samples);
  /// Fills in the levels, the bars and where the song dies away. `map` has its sections.
  void describe(SongMap& map, std::span<const BarSound> bars) const;

 private:
  float decibels_between(double start, double end) const;
  double start_of_dying(const SongSection& last) const;

  std::vector<float> powers_;  ///< SongMap::kLevelsASecond to the second.
  int frames_ = 0;             ///< In the last of them.
};

}  // namespace emberscope::form
