#pragma once

#include <chrono>
#include <optional>

#include "ui/windows/window.hpp"

namespace emberscope {

/// The display itself if it exists, or else the first.
int existing_display(int display);

/// Keeps a window where the settings say, and the settings where the user puts the window.
class Placement {
 public:
  explicit Placement(const WindowSettings& settings);
  /// SDL keeps its address, to ask what a click on a borderless window does.
  Placement(const Placement&) = delete;
  Placement& operator=(const Placement&) = delete;

  /// Each adds the commands that bring the settings up to date.
  void follow(const Window& window, const WindowSettings& settings, Commands& changes);
  void note_moved(const Window& window, Commands& changes);
  /// A click that starts to move a borderless window, which arrives as no other event.
  void note_grabbed(Commands& changes);

  /// A display has come or gone, so the window is placed anew.
  void note_displays_changed() { displays_changed_ = true; }
  /// Whether dragging the picture of a borderless window moves it, as nothing else wants the mouse.
  void allow_dragging(bool allowed) { draggable_ = allowed; }

 private:
  using Time = std::chrono::steady_clock::time_point;

  static SDL_HitTestResult SDLCALL hit_test(SDL_Window* window, const SDL_Point* at, void* self);
  void dress(const Window& window, const WindowSettings& settings, bool spans);

  WindowSettings placed_;
  bool spanning_ = false;
  bool span_is_fresh_ = false;
  bool displays_changed_ = false;
  bool draggable_ = true;
  /// The window manager answers late, and its answers are not the user's doing.
  Time settled_at_;
  Time grabbed_at_;
};

}  // namespace emberscope
