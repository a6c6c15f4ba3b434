#pragma once

#include "ui/panels/panels.hpp"

namespace emberscope {

/// The player's and the show's controls, along the bottom of the picture.
class Bar {
 public:
  /// Fades in while it is `wanted` or in use, and out otherwise. Gives the height that it takes
  /// from `room`.
  float draw(const Panel& panel, PanelState& state, const Box& room, bool wanted);
  bool in_use() const { return in_use_; }

 private:
  void note_mouse();
  void draw_buttons(const Panel& panel, float width) const;
  void draw_volume(const Panel& panel, const PlayerStatus& player, bool with_slider) const;

  float opacity_ = 0;
  float still_seconds_ = 0;
  bool in_use_ = false;
  float side_ = 0;  ///< Of a button.
};

}  // namespace emberscope
