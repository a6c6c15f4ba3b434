#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>

#include "emberscope/files/disk/disk.hpp"
#include "emberscope/music/sample.hpp"

namespace emberscope {

/// Decodes music of any rate and layout to the engine's. A damaged file plays as far as it goes.
class AudioFile {
 public:
  /// Throws an Error that names the file, unless it has some sound to give.
  explicit AudioFile(const Path& path);
  ~AudioFile();

  /// "Artist - Title" from the tags, or else the file's stem.
  const std::string& title() const;
  /// What the file claims; 0 if it does not say.
  double seconds() const;

  /// Fills the front of `block` and says how many samples that took: all of it, until the end.
  std::size_t read(std::span<StereoSample> block);
  /// Goes on from so many seconds after the start.
  void seek(double seconds);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace emberscope
