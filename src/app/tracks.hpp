#pragma once

#include "emberscope/audio/track.hpp"
#include "emberscope/files/music/audio_file.hpp"
#include "emberscope/files/music/loudness.hpp"

namespace emberscope {

/// Throws an Error that names the file.
inline OpenTrack open_track(const Path& path) {
  const auto file = std::make_shared<AudioFile>(path);
  const Tags& tags = file->tags();
  return {
      .title = file->title(),
      .read = [file](std::span<StereoSample> block) { return file->read(block); },
      .length = tags.seconds,
      .seek = [file](double seconds) { file->seek(seconds); },
      .title_now = [file] { return file->title(); },
      .loudness = [path, known = tags.loudness] { return known ? known : measure_loudness(path); },
      .place = tags.place};
}

}  // namespace emberscope
