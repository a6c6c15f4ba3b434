#pragma once

#include "app/application/player/covers.hpp"
#include "app/application/player/queue_player.hpp"

namespace emberscope {

/// Keeps the sound in line with the setting audio.source.
class SourceSwitch {
 public:
  SourceSwitch(Sound& sound, QueuePlayer& player, Covers& covers, CommandQueue& commands,
               Notices& notices)
      : sound_(sound), player_(player), covers_(covers), commands_(commands), notices_(notices) {}

  /// Once a frame. Reports what has happened to the sound, too.
  void follow(const Settings& settings);

 private:
  Sound& sound_;
  QueuePlayer& player_;
  Covers& covers_;
  CommandQueue& commands_;
  Notices& notices_;
  std::optional<std::string> source_;  ///< What `sound_` was last told.
};

}  // namespace emberscope
