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

/// For the player, which opens it again at each seek. Its loudness is measured only once.
inline Track playable_track(const Path& path) {
  return [path, known = std::make_shared<std::optional<Loudness>>()] {
    OpenTrack track = open_track(path);
    track.loudness = [known, find = track.loudness] { return *known ? *known : *known = find(); };
    return track;
  };
}

}  // namespace emberscope
