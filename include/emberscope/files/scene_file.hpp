#pragma once

#include <string>
#include <string_view>

#include "emberscope/engine/library.hpp"
#include "emberscope/files/disk.hpp"

namespace emberscope {

/// Unless it says otherwise, the scene is named after the file. Throws an Error that names the
/// file and the line.
Scene parse_scene(std::string_view text, const Path& file, const Lookup& lookup);
/// Paths in the scene start from its folder.
Scene read_scene(const Path& path, const Library& library);

/// Lists every setting, so that a changed default cannot change a stored scene. The name is left
/// out where it is that of the `file`.
std::string scene_text(const Scene& scene, const Path& file);
/// Atomic. Leaves alone a file that is damaged or of a newer format, and throws an Error.
void store_scene(const Path& path, const Scene& scene);

}  // namespace emberscope
