#pragma once

#include "emberscope/model/scene/library.hpp"
#include "emberscope/model/settings/setting.hpp"

namespace emberscope {

/// A scene that shows what one choice of a kPictured setting does.
Scene sample_scene(const Setting& setting, Mode choice);

}  // namespace emberscope
