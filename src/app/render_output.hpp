#pragma once

#include <optional>

#include "app/options.hpp"
#include "emberscope/engine/engine.hpp"
#include "emberscope/files/pending_file.hpp"
#include "emberscope/files/video_file.hpp"

namespace emberscope {

/// Where a render goes. Until `finish` succeeds, any earlier file of the name is untouched.
class RenderOutput {
 public:
  RenderOutput(const RenderOptions& options, Size size);

  /// After each tick, with the sound that it heard.
  void add(const Engine& engine, std::span<const StereoSample> sound);
  void finish(const Engine& engine);

  std::int64_t ticks() const { return ticks_; }
  std::int64_t frames() const { return frames_; }

 private:
  std::optional<PendingFile> file_;  ///< Without one, pictures go to standard output.
  std::optional<VideoFile> video_;   ///< Writes the file's draft, unless that is a still.
  Picture picture_;
  int fps_;
  std::int64_t ticks_ = 0;
  std::int64_t frames_ = 0;
};

}  // namespace emberscope
