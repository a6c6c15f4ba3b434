#pragma once

#include <cstddef>
#include <memory>
#include <span>

#include "emberscope/analysis/song_map.hpp"
#include "emberscope/music/sample.hpp"

namespace emberscope {

/// Hears a whole song, and then works out its map. Time and memory grow with the song's length.
class SongMapper {
 public:
  SongMapper();
  ~SongMapper();

  /// Takes any number of samples.
  void feed(std::span<const StereoSample> samples);
  /// Once, after the last of them.
  SongMap finish();

  /// Changes whenever the maps may, so that kept ones are made again.
  static std::size_t version();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace emberscope
