#pragma once

#include "emberscope/engine/command.hpp"
#include "emberscope/files/disk/folders.hpp"
#include "emberscope/files/disk/problems.hpp"

namespace emberscope {

/// Scenes, set lists, slots and bindings that name it follow, and keep their comments. Gives those
/// that could not, for whose sake the old file then stays. Throws an Error if the name is taken.
Problems rename_own_scene(const Folders& folders, const Library& library,
                          const SceneRenamed& names);

}  // namespace emberscope
