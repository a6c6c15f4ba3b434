#pragma once

#include <cstdint>

#include "emberscope/engine/command.hpp"
#include "emberscope/engine/decision.hpp"

namespace emberscope {

/// Decides which words and cover show: the host's message, again and again, those of the list by
/// turns, or a track's.
class Announcer {
 public:
  /// Once a tick, with what the pipeline has burning.
  void note_burning(const StampRef& words);
  /// Starts the message or the track that a command gives, if it gives one.
  void note(const Command& command, const MessageSettings& settings);
  /// One with no title or cover takes away those that are showing.
  void show_track(const NewTrack& track, const MessageSettings& settings);

  /// Ends the tick.
  Announcement take(const MessageSettings& settings, bool is_awake);
  /// The list does not, since it is saved, and the show would never rest again.
  bool keeps_awake() const { return burning_ && burning_ != listed_; }

 private:
  void start_message(StampRef message);
  void burn(StampRef words);

  StampRef message_;
  StampRef burning_;  ///< Or about to be.
  StampRef listed_;   ///< The last of the list to have had its turn.
  std::size_t turn_ = 0;
  std::size_t listed_count_ = 0;
  std::int64_t ticks_to_turn_ = 0;
  Announcement coming_;
  std::int64_t ticks_since_message_ = 0;
};

}  // namespace emberscope
