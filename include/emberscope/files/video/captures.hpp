#pragma once

#include <atomic>
#include <functional>
#include <optional>

#include "emberscope/files/video/video_file.hpp"
#include "emberscope/platform/descriptor.hpp"

// Screenshots and recordings. Each is given a path without an extension, and never replaces a file.

namespace emberscope {

/// Says where it went. Throws an Error.
Path save_screenshot(const Path& stem, const Picture& picture);

/// Whether the disk that holds `folder` has room to spare for the rest of the computer.
bool disk_has_room(const Path& folder);

/// Removes what is left of recordings that were killed before their first second was written.
void clear_empty_recordings(const Path& folder);

/// A video that grows under its own name, and can be played up to its last seconds however it
/// ends. For one thread, except for `ended`.
class Recording {
 public:
  static constexpr int kFps = 30;

  using RoomCheck = std::function<bool(const Path& folder)>;

  /// Touches no file until the first `add`.
  Recording(Path stem, Size size, RoomCheck has_room = disk_has_room);

  /// The sound that comes next and, unless it is null, the picture for that frame, of any size.
  /// If the recording has to end, throws an Error that says why and what is kept.
  void add(std::span<const StereoSample> sound, const Picture* picture, std::int64_t frame);
  /// Gives the file, unless the recording had already ended. Throws as `add`.
  std::optional<Path> finish();

  bool ended() const { return ended_; }

 private:
  void open();
  void secure();
  [[noreturn]] void end_early(std::string_view cause);

  Path stem_;
  Size size_;
  RoomCheck has_room_;
  Path path_;
  platform::Descriptor lock_;  ///< Tells other copies of the program that it is in use.
  std::optional<VideoFile> video_;
  std::size_t unsecured_samples_ = 0;
  std::atomic<bool> ended_ = false;
};

}  // namespace emberscope
