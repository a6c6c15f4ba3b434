#pragma once

#include <string>

#include "ui/widgets.hpp"

namespace emberscope {

/// What the panels hold that is no part of the show.
struct PanelState {
  std::string scene_name;
  std::string message;
  bool lab_open = false;
  bool painting = true;         ///< Whether the mouse paints; otherwise it moves the inspector.
  Vec2 inspected{0.5F, 0.75F};  ///< From 0 to 1 across and down the picture.
  Vec2 last_painted;
  Look fed_look{.wave = {.mode{1}}};  ///< To go back to when the lab's wave is turned on again.
};

float sidebar_width();
/// The tabs, down the window's right side. `picture` is where the picture is.
void draw_sidebar(const Panel& panel, PanelState& state, const SDL_FRect& picture);

void scenes_panel(const Panel& panel, PanelState& state);
void effects_panel(const Panel& panel, PanelState& state);
void colour_panel(const Panel& panel, PanelState& state);
void sound_panel(const Panel& panel, PanelState& state);
void party_panel(const Panel& panel, PanelState& state);
void lab_panel(const Panel& panel, PanelState& state);
void setup_panel(const Panel& panel, PanelState& state);

void save_scene_row(const Panel& panel, PanelState& state);
/// The lab's part on the picture itself: the mouse, and the inspector.
void lab_bench(const Panel& panel, PanelState& state, const SDL_FRect& picture);
void draw_inspector(const Panel& panel, Vec2& inspected);

}  // namespace emberscope
