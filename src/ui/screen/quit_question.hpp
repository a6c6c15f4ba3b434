#pragma once

#include "ui/controls/panel.hpp"

namespace emberscope {

/// In the middle of the window, while quitting waits for an answer or for the clip.
void draw_quit_question(const Panel& panel);

}  // namespace emberscope
