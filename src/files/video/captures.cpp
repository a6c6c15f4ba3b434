#include "emberscope/files/video/captures.hpp"

#include "emberscope/base/error.hpp"
#include "emberscope/files/disk/pending_file.hpp"
#include "emberscope/files/pictures/image_file.hpp"
#include "emberscope/platform/file_system.hpp"

namespace emberscope {
namespace {

constexpr VideoType kRecordingType = VideoType::kMp4;

/// Gives back a claimed name that came to nothing. Says whether a file is left.
bool keep_unless_empty(const Path& path) {
  std::error_code absent;
  if (std::filesystem::is_empty(path, absent)) std::filesystem::remove(path, absent);
  return is_present(path);
}

/// Whole, and with black beside it if its shape differs.
Picture fitted_into(Size frame, const Picture& picture) {
  const Size own = picture.size;
  const Size size = own.scaled(
      std::min(real(frame.width) / real(own.width), real(frame.height) / real(own.height)));
  const Picture scaled = Artwork{"", picture}.at_size(size);
  Picture fitted{frame};
  for (int y = 0; y < size.height; ++y) {
    const int start =
        ((frame.height - size.height) / 2 + y) * frame.width + (frame.width - size.width) / 2;
    std::copy_n(scaled.row(y), size.width, fitted.pixels.begin() + start);
  }
  return fitted;
}

}  // namespace

Path save_screenshot(const Path& stem, const Picture& picture) {
  return PendingFile{stem.string() + ".png", PendingFile::IfTaken::kIsNumbered}.commit(
      png_bytes(picture));
}

bool disk_has_room(const Path& folder) {
  constexpr std::uintmax_t kSpareBytes = 256 * kMebibyte;
  std::error_code unknown;
  const std::filesystem::space_info space = std::filesystem::space(folder, unknown);
  return unknown || space.available >= std::min(kSpareBytes, space.capacity / 4);
}

void clear_empty_recordings(const Path& folder) {
  clear_unlocked(folder, [](const Path& file) {
    std::error_code absent;
    return video_type_of(file) && file_size(file, absent) == 0;
  });
}

Recording::Recording(Path stem, Size size, RoomCheck has_room)
    : stem_(std::move(stem)), size_(size), has_room_(std::move(has_room)) {}

void Recording::add(std::span<const StereoSample> sound, const Picture* picture,
                    std::int64_t frame) {
  if (ended_) return;
  try {
    if (!video_) open();
    if (picture && picture->size == size_) {
      video_->add_picture(*picture, frame);
    } else if (picture) {
      video_->add_picture(fitted_into(size_, *picture), frame);
    }
    video_->add_sound(sound);
    unsecured_samples_ += sound.size();
    if (unsecured_samples_ >= kSampleRate) secure();
  } catch (const Error& error) {
    end_early(error.what());
  }
}

std::optional<Path> Recording::finish() {
  if (ended_.exchange(true) || !video_) return std::nullopt;
  try {
    video_->finish();
    require_written(path_, platform::flush_to_disk(path_));
  } catch (const Error& error) {
    end_early(error.what());
  }
  return path_;
}

void Recording::open() {
  path_ = claim_new_file(stem_, extension_of(kRecordingType));
  lock_ = platform::lock(path_);
  if (!has_room_(path_.parent_path())) throw Error("the disk is nearly full");
  video_.emplace(path_,
                 VideoFormat{.type = kRecordingType, .size = size_, .fps{kFps}, .live = true});
}

/// Once a second: against a power cut, and against a full disk.
void Recording::secure() {
  unsecured_samples_ = 0;
  platform::flush_to_disk(path_);  // It is no fault if the user has moved the file.
  if (has_room_(path_.parent_path())) return;
  video_->finish();
  throw Error("the disk is nearly full");
}

void Recording::end_early(std::string_view cause) {
  ended_ = true;
  video_.reset();
  if (!keep_unless_empty(path_)) throw Error("nothing was recorded: {}", cause);
  throw Error("the recording has stopped: {}; it is kept as {}", cause, path_.string());
}

}  // namespace emberscope
