#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "emberscope/files/disk.hpp"

namespace emberscope {

/// The music in these files, folders and .m3u playlists, in order. Throws an Error that names a
/// path which is missing, holds no music, or is past a limit.
std::vector<Path> list_tracks(std::span<const Path> paths);

/// The same, but a lone track is tried at once, since there would be none to skip to.
std::vector<Path> list_playable_tracks(std::span<const Path> paths);

/// The entries of a playlist that lies in `folder`. They need not exist.
std::vector<Path> parse_playlist(std::string_view text, const Path& folder);

}  // namespace emberscope
