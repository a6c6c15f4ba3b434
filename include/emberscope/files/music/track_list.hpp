#pragma once

#include <span>
#include <string>
#include <vector>

#include "emberscope/files/disk/disk.hpp"

namespace emberscope {

/// With their dots, in lower case.
std::vector<std::string> music_extensions();
/// Those, and the extensions of playlists and cue sheets.
std::vector<std::string> playable_extensions();

/// By its extension. Its sound can be played.
bool is_video_file(const Path& path);

/// With those of the folders in it. There may be none. Throws an Error past a limit.
std::vector<Path> tracks_in_folder(const Path& folder);

/// The music in these files, folders, playlists and cue sheets, in order. Throws an Error that
/// names a path which is missing, holds no music, or is past a limit.
std::vector<Path> list_tracks(std::span<const Path> paths);

/// The same, but a lone track is tried at once, since there would be none to skip to.
std::vector<Path> list_playable_tracks(std::span<const Path> paths);

}  // namespace emberscope
