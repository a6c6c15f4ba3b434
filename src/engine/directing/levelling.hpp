#pragma once

#include "emberscope/engine/directing/master.hpp"
#include "emberscope/model/scene/library.hpp"

namespace emberscope {

/// The master controls, further turned so that a scene moves and shines as much as the music asks,
/// whatever it was measured to do by itself. `size` is a DirectedScene's.
LevelledControls levelled(const ShowSettings& settings, const Activity& activity, float size,
                          const AudioFrame& audio);

}  // namespace emberscope
