#pragma once

#include "ui/controls/panel.hpp"

namespace emberscope {

/// The twelve classic flames: a column for each way, and a row for plain, subtle and fast.
void flame_pad(const Panel& panel, float label_width, float width);

}  // namespace emberscope
