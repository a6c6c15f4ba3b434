#pragma once

#include <cstdint>

#include "app/application/background_tasks.hpp"
#include "app/application/follow_up.hpp"

namespace emberscope {

/// Draws messages and captions in the background. Their settings change at once, so that requests
/// keep their order, and the words show when they are drawn.
class Typesetter {
 public:
  explicit Typesetter(FollowUps& follow_ups) : follow_ups_(follow_ups) {}

  void note(const Change& change);
  /// Once a frame.
  Problems update() { return drawing_.run_completions(); }
  bool busy() const { return drawing_.pending() > 0; }

 private:
  FollowUps& follow_ups_;
  // How many there have been. One that is overtaken while it is drawn never shows.
  std::uint64_t messages_ = 0;
  std::uint64_t captions_ = 0;
  BackgroundTasks drawing_;
};

}  // namespace emberscope
