#pragma once

#include "app/live/command_queue.hpp"
#include "emberscope/audio/sound.hpp"
#include "emberscope/base/path.hpp"

namespace emberscope {

/// Keeps the sound in line with the setting audio.source.
class SourceSwitch {
 public:
  SourceSwitch(CommandQueue& commands, Notices& notices) : commands_(commands), notices_(notices) {}

  /// Makes these the source, if there are any.
  void load(const std::vector<Path>& paths);
  /// Once a frame. Reports what has happened to the sound, too.
  void follow(const Settings& settings);
  void apply(Action action);

  Sound& sound() { return sound_; }
  std::size_t track_count() const { return tracks_.size(); }

 private:
  CommandQueue& commands_;
  Notices& notices_;
  Sound sound_;
  std::vector<Track> tracks_;
  std::optional<std::string> source_;  ///< What `sound_` was last told.
};

}  // namespace emberscope
