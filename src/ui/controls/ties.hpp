#pragma once

#include "ui/controls/panel.hpp"

namespace emberscope {

/// Opens a list in which the setting is tied to the music. It is lit while there is a tie.
void tie_button(const Panel& panel, const Setting& setting, ImVec2 size);

/// A row for every tie of the scene.
void tie_rows(const Panel& panel);

/// Where its ties have a numeric setting now. Nothing, if it has none.
std::optional<float> tied_value(const Panel& panel, const Setting& setting);

}  // namespace emberscope
