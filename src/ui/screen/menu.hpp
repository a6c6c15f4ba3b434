#pragma once

#include "ui/panels/panels.hpp"

namespace emberscope {

/// What a right-click on the picture opens.
void draw_menu(const Panel& panel, PanelState& state);

}  // namespace emberscope
