#pragma once

#include <functional>
#include <optional>

#include "emberscope/control/gesture.hpp"
#include "ui/panels/panels.hpp"
#include "ui/screen/bar.hpp"

namespace emberscope {

/// What the host has done in the last few seconds.
enum class Presence { kAway, kKeys, kMouse };

/// What a Screen needs of the window that it is in.
struct Surroundings {
  Presence presence;
  std::span<const std::string> displays;  ///< What each is called. There is one at least.
  /// Starts the frame with the picture as large as fits in an area, and says where that is.
  std::function<Box(Size area)> draw_picture;
};

/// Lays out the window that the host works in: the picture, and all that lies beside and over it.
/// It needs a Gui, and no window.
class Screen {
 public:
  /// Within a Gui's frame. Gives what the user has asked for.
  Requests draw(const Snapshot& now, const Pictures& pictures, const Surroundings& around);
  /// Between frames. Escape closes whatever is topmost before it does what it is bound to.
  std::optional<Gesture> press(const KeyPress& key) const;

  /// Whether the mouse is wanted even though it lies still.
  bool in_use() const { return in_use_; }
  /// Whether a click on the picture paints.
  bool paints() const { return paints_; }

 private:
  void lay_out(const Panel& panel, const Surroundings& around);
  void draw_over_picture(const Panel& panel, Box room, Presence presence);

  PanelState panels_;
  RecentSound recent_sound_;
  Bar bar_;
  std::optional<Request> closing_;  ///< Closes the topmost of a question, the help and the panels.
  bool in_use_ = false;
  bool paints_ = false;
};

}  // namespace emberscope
