#pragma once

#include <cstdint>

#include "emberscope/engine/command.hpp"
#include "emberscope/engine/decision.hpp"

namespace emberscope {

/// Decides which words and cover show: the host's message, again and again, or a track's.
class Announcer {
 public:
  /// Once a tick, with what the pipeline has burning.
  void note_burning(const StampRef& words);
  /// Starts the message or the track that a command gives, if it gives one.
  void note(const Command& command, const MessageSettings& settings);
  /// One with no title or cover takes away those that are showing.
  void show_track(const NewTrack& track, const MessageSettings& settings);

  /// Ends the tick.
  Announcement take(const MessageSettings& settings);
  bool burning() const { return burning_ != nullptr; }

 private:
  void start_message(StampRef message);
  void burn(StampRef words);

  StampRef message_;
  StampRef burning_;  ///< Or about to be.
  Announcement coming_;
  std::int64_t ticks_since_message_ = 0;
};

}  // namespace emberscope
