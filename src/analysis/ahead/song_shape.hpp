#pragma once

#include "emberscope/analysis/audio_frame.hpp"
#include "emberscope/analysis/song_map.hpp"

namespace emberscope {

/// Puts what a song's map knows in place of what was heard: its fullness, build-ups, drops and end.
class SongShape {
 public:
  /// Once a tick. `song` has sections.
  void update(AudioFrame& frame, const SongMap& song, double seconds);

 private:
  double seconds_ = -1;  ///< Of the last tick.
  float fullness_ = 0;
};

}  // namespace emberscope
