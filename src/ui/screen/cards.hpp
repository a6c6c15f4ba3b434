#pragma once

#include "ui/controls/panel.hpp"

// What floats over the picture. `room` is the part of the window that nothing else takes.

namespace emberscope {

void draw_notices(const Panel& panel, const Box& room);
/// Says what is wrong with the sound, or what the show is waiting for.
void draw_status(const Panel& panel, const Box& room);
void draw_overlay(const Panel& panel, const Box& room);

}  // namespace emberscope
