#pragma once

#include <SDL.h>

#include <cstdlib>
#include <optional>

namespace emberscope {

/// Moves a borderless window by its picture. Were the picture declared a title bar, Windows would
/// keep the mouse's moves and its right button from us.
class WindowDrag {
 public:
  /// For a press on the picture, which nothing else has taken.
  void grab(const SDL_MouseButtonEvent& press) {
    grabbed_ = {press.x, press.y};
    moving_ = false;
  }

  /// Once a frame.
  void follow_mouse(SDL_Window* window) {
    constexpr int kSlack = 4;  // A click is seldom quite still.
    SDL_Point mouse{};
    if (grabbed_ && (SDL_GetGlobalMouseState(&mouse.x, &mouse.y) & SDL_BUTTON_LMASK) == 0)
      grabbed_.reset();
    if (!grabbed_) return;
    SDL_Point corner{};
    SDL_GetWindowPosition(window, &corner.x, &corner.y);
    const SDL_Point goal{mouse.x - grabbed_->x, mouse.y - grabbed_->y};
    const int distance = std::abs(goal.x - corner.x) + std::abs(goal.y - corner.y);
    moving_ |= distance > kSlack;
    if (moving_ && distance > 0) SDL_SetWindowPosition(window, goal.x, goal.y);
  }

  bool is_moving() const { return grabbed_ && moving_; }

 private:
  std::optional<SDL_Point> grabbed_;
  bool moving_ = false;
};

}  // namespace emberscope
