#pragma once

#include "emberscope/engine/command.hpp"

namespace emberscope {

/// Decides which words or image are burning: the host's message, again and again, or a track's
/// title.
class Announcer {
 public:
  /// Starts the message that a command sets, if it sets one.
  void note(const Command& command, MessageBurner& burner);
  /// Null takes away the title that is showing.
  void show_title(StampRef title, MessageBurner& burner) const;
  /// Once a tick.
  void repeat_message(const MessageSettings& settings, MessageBurner& burner);

 private:
  void start_message(StampRef stamp, MessageBurner& burner);

  StampRef message_;
  std::int64_t ticks_since_message_ = 0;
};

}  // namespace emberscope
