#pragma once

#include <deque>

#include "app/application/background_tasks.hpp"
#include "emberscope/ui/notices.hpp"

namespace emberscope {

/// Where a command comes from, which decides whether its effect is saved and shown as a notice.
enum class Origin {
  kUser,        ///< Panels, dropped and edited files, most of OSC: saved.
  kController,  ///< Keys and MIDI: saved, and shown for a moment.
  kScript,      ///< Options, cues and the program itself: for this run.
  kNetwork,     ///< What `is_sensitive` over OSC: for this run, and announced.
};

constexpr bool is_saved(Origin origin) {
  return origin == Origin::kUser || origin == Origin::kController;
}

/// A tick takes the commands of one origin, so that whatever changes in it can be put down to that.
struct CommandBatch {
  Origin origin = Origin::kUser;
  Commands commands;
};

/// Holds commands until their tick. Messages, titles and captions are drawn in the background
/// first.
class CommandQueue {
 public:
  explicit CommandQueue(Notices& notices) : notices_(notices) {}

  void push(Origin origin, Command command);
  void push(Origin origin, const Commands& commands);

  /// For one tick: the origin that has waited longest.
  CommandBatch take();
  /// Words that are still being drawn do not count.
  bool empty() const { return batches_.empty(); }

 private:
  void add(Origin origin, Command command);
  void draw(Origin origin, Command message);

  Notices& notices_;
  std::deque<CommandBatch> batches_;  ///< One for each origin at most.
  BackgroundTasks typesetting_;
};

}  // namespace emberscope
