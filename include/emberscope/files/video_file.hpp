#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "emberscope/base/sample.hpp"
#include "emberscope/files/disk.hpp"
#include "emberscope/stages/colour.hpp"

namespace emberscope {

bool is_video_file(const Path& path);

struct VideoShape {
  Size size;
  int fps = kTickRate;
  bool hurried = false;  ///< Spends bytes to save time, for recording a live show.
};

/// Encodes through an ffmpeg child. Unless `finish` succeeds, no file is left and any earlier one
/// is intact. Every member throws an Error that names the file. SIGPIPE must be ignored.
class VideoFile {
 public:
  VideoFile(const Path& path, const VideoShape& shape);
  ~VideoFile();

  /// `frame` counts from 0 at the first sample. It must rise, and may skip.
  void add_picture(const Picture& picture, std::int64_t frame);
  void add_sound(std::span<const StereoSample> samples);
  void finish();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace emberscope
