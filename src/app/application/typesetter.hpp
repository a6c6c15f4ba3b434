#pragma once

#include <cstdint>
#include <map>

#include "app/application/background_tasks.hpp"
#include "app/application/follow_up.hpp"

namespace emberscope {

/// Draws messages and captions in the background. Their settings change at once, so that requests
/// keep their order, and the words show when they are drawn.
class Typesetter {
 public:
  Typesetter(const ShowSettings& settings, FollowUps& follow_ups)
      : settings_(settings), follow_ups_(follow_ups) {}

  void note(const Change& change);
  /// Once a frame.
  Problems update() { return drawing_.run_completions(); }
  bool busy() const { return drawing_.pending() > 0; }

 private:
  void draw(const Set& words);

  const ShowSettings& settings_;
  FollowUps& follow_ups_;
  /// How many each has had. One that is overtaken while it is drawn never shows.
  std::map<const Setting*, std::uint64_t> counts_;
  BackgroundTasks drawing_;
};

}  // namespace emberscope
