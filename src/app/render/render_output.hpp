#pragma once

#include <optional>

#include "emberscope/files/disk/pending_file.hpp"
#include "emberscope/files/video/video_file.hpp"

namespace emberscope {

/// Where a render goes. Until `finish` succeeds, any earlier file of the name is untouched.
class RenderOutput {
 public:
  /// An empty `path` is standard output.
  RenderOutput(const Path& path, PendingFile::IfTaken if_taken, Size size,
               const VideoOptions& options);

  /// Whether the coming tick starts a frame, and so needs its picture.
  bool wants_picture() const;
  void add_tick(const Picture& picture, std::span<const StereoSample> sound);
  /// A still holds one of these. Gives the file, if there is one.
  Path finish(const Picture& last_picture, const Field& last_field);

  std::int64_t ticks() const { return ticks_; }
  std::int64_t frames() const { return frames_; }

 private:
  std::optional<PendingFile> file_;
  std::optional<VideoFile> video_;  ///< Writes the file's draft, unless that is a still.
  FrameRate fps_;
  std::int64_t ticks_ = 0;
  std::int64_t frames_ = 0;
};

}  // namespace emberscope
