#pragma once

#include <string>
#include <vector>

#include "emberscope/files/video/video_file.hpp"

namespace emberscope {

/// What this computer's ffmpeg prints of its encoders. Throws an Error if there is no ffmpeg.
std::string ffmpeg_encoders();

/// Has ffmpeg encode a NUT stream from its standard input, with the best of its `encoders`. Throws
/// an Error that says which is needed, if none will do.
std::vector<std::string> ffmpeg_arguments(const Path& path, const VideoFormat& format,
                                          std::string_view encoders);

}  // namespace emberscope
