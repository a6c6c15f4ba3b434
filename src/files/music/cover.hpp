#pragma once

#include "emberscope/files/music/tags.hpp"
#include "files/libav.hpp"

namespace emberscope {

/// The front cover of the file at `path`, which is open as `input`: from its tags, or else from a
/// picture beside it. A back cover is the last resort. Null if there is none.
ArtworkRef cover_of(const Path& path, const AVFormatContext& input);

}  // namespace emberscope
