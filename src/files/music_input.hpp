#pragma once

#include "emberscope/files/tags.hpp"
#include "files/libav.hpp"

namespace emberscope {

using InputHandle = Handle<AVFormatContext, avformat_close_input>;

/// Throws an Error that names the file, unless it is a container that holds its own sound.
InputHandle open_input(const Path& path);

/// Of the file at `path`, which is open as `input`.
Tags tags_of(const Path& path, const AVFormatContext& input, Cover cover);

}  // namespace emberscope
