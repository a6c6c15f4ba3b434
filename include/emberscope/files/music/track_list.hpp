#pragma once

#include <span>
#include <string>
#include <vector>

#include "emberscope/files/disk/disk.hpp"

namespace emberscope {

/// Of music and playlists, with their dots, in lower case.
std::vector<std::string> playable_extensions();

/// The music in these files, folders and playlists, in order. Throws an Error that names a
/// path which is missing, holds no music, or is past a limit.
std::vector<Path> list_tracks(std::span<const Path> paths);

/// The same, but a lone track is tried at once, since there would be none to skip to.
std::vector<Path> list_playable_tracks(std::span<const Path> paths);

}  // namespace emberscope
