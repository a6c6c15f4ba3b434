#pragma once

#include <chrono>
#include <optional>

#include "ui/window.hpp"

namespace emberscope {

/// The display itself if it exists, or else the first.
int existing_display(int display);

/// Keeps a window where the settings say, and the settings where the user puts the window.
class Placement {
 public:
  explicit Placement(const WindowSettings& settings);

  /// Each adds the commands that bring the settings up to date.
  void follow(const Window& window, const WindowSettings& settings, Commands& changes);
  void note_moved(const Window& window, Commands& changes);

  /// A display has come or gone, so the window is placed anew.
  void note_displays_changed() { displays_changed_ = true; }

 private:
  WindowSettings placed_;
  bool displays_changed_ = false;
  /// The window manager answers late, and its answers are not the user's doing.
  std::chrono::steady_clock::time_point settled_at_;
};

}  // namespace emberscope
