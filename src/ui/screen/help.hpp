#pragma once

#include "ui/controls/panel.hpp"

namespace emberscope {

/// The mouse and the keys, by task, in as many columns as the window has room for.
void draw_help(const Panel& panel);

}  // namespace emberscope
