#pragma once

#include "ui/controls/panel.hpp"

namespace emberscope {

/// The desk's, along the top of `room`. Gives its height.
float draw_status_line(const Panel& panel, const Box& room);

/// Like "124 bpm".
std::string tempo_text(const Rhythm& rhythm);
/// When the scene will change, or why it will not.
std::string director_text(const Snapshot& now);

}  // namespace emberscope
