#include "app/render/render_output.hpp"

#include "emberscope/base/error.hpp"
#include "emberscope/files/pictures/image_file.hpp"

namespace emberscope {
namespace {

FrameRate frame_rate(const Path& path, const VideoOptions& options) {
  constexpr int kFastestGif = 50;  // Viewers slow a shorter delay down to a tenth of a second.
  const bool is_small = options.quality == Quality::kSmall;
  if (video_type_of(path) != VideoType::kGif)
    return options.fps.value_or(FrameRate{is_small ? 30 : kTickRate});
  const FrameRate rate = options.fps.value_or(FrameRate{is_small ? 15 : 30});
  return rate.a_second() > kFastestGif ? FrameRate{kFastestGif} : rate;
}

}  // namespace

RenderOutput::RenderOutput(const Path& path, PendingFile::IfTaken if_taken, Size size,
                           const VideoOptions& options)
    : fps_(frame_rate(path, options)) {
  if (!path.empty()) file_.emplace(path, if_taken);
  const std::optional type = video_type_of(path);
  if (!type) return;
  blame(path.string(), [&] {
    video_.emplace(file_->draft(), VideoFormat{*type, size, fps_, options.quality});
  });
}

bool RenderOutput::wants_picture() const {
  return (video_ || !file_) && frames_ * kTickRate * fps_.seconds < (ticks_ + 1) * fps_.frames;
}

void RenderOutput::add_tick(const Picture& picture, std::span<const StereoSample> sound) {
  const bool due = wants_picture();
  const auto& pixels = picture.pixels;
  if (video_) {
    blame(file_->name().string(), [&] {
      if (due) video_->add_picture(picture, frames_);
      video_->add_sound(sound);
    });
  } else if (due &&
             std::fwrite(pixels.data(), sizeof(Colour), pixels.size(), stdout) != pixels.size()) {
    throw Error("standard output: {}", platform::system_message());
  }
  ++ticks_;
  if (due) ++frames_;
}

Path RenderOutput::finish(const Picture& last_picture, const Field& last_field) {
  if (!file_) return {};
  if (video_) {
    blame(file_->name().string(), [&] { video_->finish(); });
    return file_->commit();
  }
  frames_ = 1;
  const bool wants_field = extension_of(file_->name()) == ".pgm";
  return file_->commit(wants_field ? pgm_bytes(last_field) : png_bytes(last_picture));
}

}  // namespace emberscope
