#pragma once

#include "app/live/house.hpp"
#include "emberscope/audio/sound.hpp"

namespace emberscope {

/// Keeps the sound in line with the setting audio.source.
class Jukebox {
 public:
  explicit Jukebox(House& house) : house_(house) {}

  /// Makes these the source.
  void load(const std::vector<Path>& paths);
  /// Once a frame. Reports what has happened to the sound, too.
  void follow(const Settings& settings);
  void obey(Action action);

  Sound& sound() { return sound_; }

 private:
  House& house_;
  Sound sound_;
  std::vector<Track> tracks_;
  std::optional<std::string> source_;  ///< What `sound_` was last told.
};

}  // namespace emberscope
