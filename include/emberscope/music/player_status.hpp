#pragma once

#include <string>
#include <variant>

#include "emberscope/base/path.hpp"

// What any music player says and is told: ours, or another program.

namespace emberscope {

struct PlayerStatus {
  std::string program;  ///< Empty for ours.
  std::string title;
  std::string artist;
  Path cover;  ///< An image, or a track that may hold one.
  double seconds = 0;
  double length = 0;  ///< 0 where it is not known, or there is no seeking.
  bool playing = false;
  bool muted = false;
  bool has_volume = true;  ///< Otherwise it can be neither read nor set.
  float volume = 1;
  bool shuffle = false;
  bool repeat = false;
  Path file;  ///< This and the lyrics are only another program's, if it tells of them.
  std::string lyrics;
};

struct SetPlaying {
  bool on;
};

struct SkipTracks {
  int by;
};

struct SeekTo {
  double seconds;
};

struct SetVolume {
  float share;
};

struct SetShuffle {
  bool on;
};

struct SetRepeat {
  bool on;
};

using TransportCommand =
    std::variant<SetPlaying, SkipTracks, SeekTo, SetVolume, SetShuffle, SetRepeat>;

}  // namespace emberscope
