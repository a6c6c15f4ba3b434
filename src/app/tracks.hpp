#pragma once

#include "emberscope/audio/track.hpp"
#include "emberscope/files/music/audio_file.hpp"

namespace emberscope {

inline OpenTrack open_track(const std::shared_ptr<AudioFile>& file) {
  return {file->title(), [file](std::span<StereoSample> block) { return file->read(block); },
          file->seconds(), [file](double seconds) { file->seek(seconds); }};
}

}  // namespace emberscope
