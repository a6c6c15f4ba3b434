#pragma once

#include "emberscope/ui/notices.hpp"
#include "ui/widgets.hpp"

// What floats over the picture. `room` is the part of the window that the sidebar leaves.

namespace emberscope {

void draw_notices(Notices& notices, ImVec2 room);
/// Says what is wrong with the sound, or what the show is waiting for.
void draw_status(const Panel& panel, ImVec2 room);
void draw_help(const Panel& panel);
void draw_overlay(const Panel& panel, ImVec2 room);

}  // namespace emberscope
