#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "emberscope/files/disk/disk.hpp"

namespace emberscope {

constexpr std::size_t kMostTracks = 100'000;

enum class PlaylistFormat { kM3u, kPls, kXspf };

/// By its extension. Nothing, for a file that is no playlist.
std::optional<PlaylistFormat> playlist_format(const Path& path);

/// No list says how its paths are written, so the first reading that leads to a file is taken.
Path listed_file(const std::string& entry, const Path& folder);

/// The entries of a playlist that lies in `folder`. They need not exist. Throws an Error if it is
/// damaged or too long, or if it is not UTF-8 and none of its tracks can be found.
std::vector<Path> parse_playlist(std::string_view text, PlaylistFormat format, const Path& folder);

}  // namespace emberscope
