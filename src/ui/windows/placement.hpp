#pragma once

#include <chrono>
#include <optional>

#include "emberscope/control/request.hpp"
#include "ui/windows/window.hpp"
#include "ui/windows/window_drag.hpp"

namespace emberscope {

/// The display itself if it exists, or else the first.
int existing_display(int display);

/// As much of a window's size as the display has room for, in its middle.
Rect centred_on(int display, Size size);
/// Where the show's window is when it is not full screen: whole, and on a display that exists.
Rect windowed_place(const WindowSettings& settings);

/// Keeps a window where the settings say, and the settings where the user puts the window.
class Placement {
 public:
  explicit Placement(const WindowSettings& settings);
  /// SDL keeps its address, to ask what a click on a borderless window does.
  Placement(const Placement&) = delete;
  Placement& operator=(const Placement&) = delete;

  /// Each gives the requests that bring the settings up to date.
  Requests follow(const Window& window, const WindowSettings& settings);
  Requests note_moved(const Window& window);

  /// A press on the picture, by which a borderless window can be moved.
  void grab(const SDL_MouseButtonEvent& press);
  /// A display has come or gone, so the window is placed anew.
  void note_displays_changed() { displays_changed_ = true; }
  /// Whether dragging the picture of a borderless window moves it, as nothing else wants the mouse.
  void allow_dragging(bool allowed) { draggable_ = allowed; }

 private:
  using Time = std::chrono::steady_clock::time_point;
  struct Needs {
    bool moves;
    bool resizes;
  };

  static SDL_HitTestResult SDLCALL hit_test(SDL_Window* window, const SDL_Point* at, void* self);
  void put(const Window& window, const WindowSettings& settings, Needs needs);
  void settle(const Window& window);
  void dress(const Window& window, const WindowSettings& settings, bool spans);

  WindowSettings placed_;
  bool spanning_ = false;
  std::optional<Rect> unsettled_;  ///< Where the window is to be put again, once it has settled.
  bool displays_changed_ = false;
  bool draggable_ = true;
  /// The window manager answers late, and its answers are not the user's doing.
  Time settled_at_;
  WindowDrag drag_;
};

}  // namespace emberscope
