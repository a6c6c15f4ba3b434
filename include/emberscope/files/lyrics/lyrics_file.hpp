#pragma once

#include <string_view>

#include "emberscope/files/disk/disk.hpp"
#include "emberscope/music/lyrics.hpp"

namespace emberscope {

/// LRC or SubRip, whichever it is. Words with no times give no lines. Throws an Error that names
/// `source`, and the line if there is one.
Lyrics parse_lyrics(std::string_view text, const std::string& source);

bool is_lyrics_file(const Path& path);
/// Of a lyrics file, or of a track: from such a file beside it, or else from its tags. Throws an
/// Error that names the file.
Lyrics read_lyrics(const Path& path);

}  // namespace emberscope
