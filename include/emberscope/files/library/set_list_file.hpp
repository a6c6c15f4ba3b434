#pragma once

#include <string_view>

#include "emberscope/files/disk/disk.hpp"
#include "emberscope/files/disk/locked_file.hpp"
#include "emberscope/model/scene/library.hpp"

namespace emberscope {

/// It is named after the file. A scene that cannot be had is skipped; for any other fault, throws
/// an Error that names the file and the line.
SetList parse_set_list(std::string_view text, const Path& file, const Lookup& lookup);
/// Paths in the list start from its folder.
SetList read_set_list(const Path& path, const Library& library);
/// As opposed to a scene. Throws an Error if it is no TOML.
bool is_set_list_file(const Path& path);

/// Keeps the file's comments. One of a newer format is left alone, with an Error.
FileEdit store_set_list(const LockedFile& file, const SetList& set);

}  // namespace emberscope
