#pragma once

#include "emberscope/ui/notices.hpp"
#include "ui/panels/panels.hpp"
#include "ui/screen/bar.hpp"
#include "ui/windows/presence.hpp"

namespace emberscope {

/// Lays out the window that the host works in: the picture, and all that lies beside and over it.
class Screen {
 public:
  /// Within a Gui's frame.
  void draw(Window& window, const Panel& panel, Notices& notices, Presence presence);

  /// Whether the mouse is wanted even though it lies still.
  bool in_use() const { return in_use_; }
  /// Whether a click on the picture paints.
  bool paints() const { return paints_; }

 private:
  PanelState panels_;
  Bar bar_;
  bool in_use_ = false;
  bool paints_ = false;
};

}  // namespace emberscope
