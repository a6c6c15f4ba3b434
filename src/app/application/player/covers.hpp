#pragma once

#include "app/live/command_queue.hpp"
#include "emberscope/base/path.hpp"

namespace emberscope {

/// Reads tracks' covers in the background. A `source` is an image, or a track that may hold one.
class Covers {
 public:
  Covers(const MessageSettings& settings, CommandQueue& commands)
      : settings_(settings), commands_(commands) {}

  /// Tells the show of a new track, with its cover if those are shown.
  void announce(const std::string& title, const Path& source);
  /// A small picture for the panels. Null until it is ready, and if there is none.
  std::shared_ptr<const Picture> of(const Path& source);
  /// Once a frame.
  void update() { reading_.run_completions(); }

 private:
  const MessageSettings& settings_;
  CommandQueue& commands_;
  Path source_;
  std::shared_ptr<const Picture> picture_;
  BackgroundTasks reading_;
};

}  // namespace emberscope
