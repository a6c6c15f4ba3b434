#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>

#include "emberscope/files/music/tags.hpp"
#include "emberscope/music/sample.hpp"

namespace emberscope {

/// Decodes music of any rate and layout to the engine's. A damaged file plays as far as it goes.
class AudioFile {
 public:
  /// Throws an Error that names the file, unless it has some sound to give. `path` may be a cue
  /// sheet's track.
  explicit AudioFile(const Path& path);
  ~AudioFile();

  /// Without the cover.
  const Tags& tags() const;
  /// "Artist - Title". In a chained Ogg file, it is that of the link that is being read.
  const std::string& title() const;

  /// Fills the front of `block` and says how many samples that took: all of it, until the end.
  std::size_t read(std::span<StereoSample> block);
  /// Goes on from so many seconds after the start.
  void seek(double seconds);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace emberscope
