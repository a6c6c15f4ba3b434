#pragma once

#include "emberscope/engine/command.hpp"

namespace emberscope {

/// Decides which words or logo are burning: the host's message, again and again, or a track's
/// title.
class Announcer {
 public:
  /// Starts what a command brings, if it brings anything.
  void note(const Command& command, const MessageSettings& settings, Size field);
  /// Once a tick.
  void repeat_message(const MessageSettings& settings, Size field);

  MessageBurner& burner() { return burner_; }
  const MessageBurner& burner() const { return burner_; }

 private:
  void start_message(StampRef stamp, Size field);

  MessageBurner burner_;
  StampRef message_;
  std::int64_t ticks_since_message_ = 0;
};

}  // namespace emberscope
