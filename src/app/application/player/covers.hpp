#pragma once

#include <memory>
#include <string>

#include "app/application/background_tasks.hpp"
#include "app/application/follow_up.hpp"
#include "emberscope/base/path.hpp"
#include "emberscope/control/pictures.hpp"

namespace emberscope {

/// Reads tracks' covers, and draws their titles, in the background. A `source` is an image, or a
/// track that may hold one.
class Covers {
 public:
  Covers(const ShowSettings& settings, FollowUps& follow_ups)
      : settings_(settings), follow_ups_(follow_ups) {}

  /// Tells the show of a new track, with its cover if those are shown.
  void announce(const std::string& title, const Path& source);
  /// A small picture for the panels. Null until it is ready, and if there is none.
  PictureRef of(const Path& source);

  /// Once a frame.
  Problems update() { return reading_.run_completions(); }

 private:
  const ShowSettings& settings_;
  FollowUps& follow_ups_;
  Path source_;
  PictureRef picture_;
  BackgroundTasks reading_;
};

}  // namespace emberscope
