#pragma once

#include <vector>

#include "emberscope/files/disk/folders.hpp"
#include "emberscope/files/disk/problems.hpp"
#include "emberscope/model/scene/library.hpp"

namespace emberscope {

/// Palette `fire` and scene `pyre` come first, and the rest by name.
const Library& built_in_library();

/// The files in the user's folders of palettes, scenes and set lists, by name.
std::vector<Path> user_library_files(const Folders& folders);

/// The file in a folder of scenes or set lists that gives this name, or else the one that would.
Path file_for_name(const Path& folder, std::string_view name);

/// The built-in library and the user's files, which replace built-in ones of the same name.
/// Whatever is unchanged or has become unreadable stays as it is in `previous`.
Library load_library(const Folders& folders, const Library& previous, Problems& problems);

}  // namespace emberscope
