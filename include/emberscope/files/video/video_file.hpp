#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "emberscope/files/disk/disk.hpp"
#include "emberscope/model/video_options.hpp"
#include "emberscope/music/sample.hpp"
#include "emberscope/stages/colour.hpp"

namespace emberscope {

/// By its extension.
std::optional<VideoType> video_type_of(const Path& path);

struct VideoFormat {
  VideoType type = VideoType::kMp4;
  Size size;
  FrameRate fps;
  Quality quality = Quality::kGood;
  /// Spends bytes to save time, and keeps an .mp4 playable however suddenly it ends.
  bool live = false;
};

/// Encodes through an ffmpeg child. Every member throws an Error with the cause. Needs
/// `platform::catch_interrupts`, or ffmpeg's end would be the program's too.
class VideoFile {
 public:
  VideoFile(const Path& path, const VideoFormat& format);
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
