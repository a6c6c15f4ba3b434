#pragma once

#include <string>
#include <string_view>

#include "emberscope/files/disk/disk.hpp"
#include "emberscope/files/disk/locked_file.hpp"
#include "emberscope/files/disk/problems.hpp"
#include "emberscope/model/scene/library.hpp"

namespace emberscope {

/// Unless it says otherwise, the scene is named after the file. Throws an Error that names the
/// file and the line.
Scene parse_scene(std::string_view text, const Path& file, const Lookup& lookup);
/// Gives a scene a name, and keeps what was typed for that name, in its file or as its file's.
void name_scene(Scene& scene, std::string name, const Path& file);

/// Paths in the scene start from its folder.
Scene read_scene(const Path& path, const Library& library);
/// The same without its back.scene, which could lead round in a circle.
Scene read_scene_alone(const Path& path, const Library& library);
/// For a slot or the last look, which outlive the files that they name: whatever cannot be used is
/// added to `problems`, and the rest is kept. Null if there is no such file, or it is damaged.
SceneRef restore_scene(const Path& path, const Library& library, Problems& problems);

/// Lists every setting, so that a changed default cannot change a stored scene. The name is left
/// out where it is that of the `file`.
std::string scene_text(const Scene& scene, const Path& file);
/// Keeps the file's comments. A damaged file is kept beside the new one. One of a newer format is
/// left alone, with an Error.
FileEdit store_scene(const LockedFile& file, const Scene& scene);

}  // namespace emberscope
