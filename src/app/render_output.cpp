#include "app/render_output.hpp"

#include "emberscope/files/image_file.hpp"
#include "emberscope/platform/process.hpp"

namespace emberscope {

RenderOutput::RenderOutput(const RenderOptions& options, Size size) : picture_(size) {
  constexpr int kFastestGif = 50;  // Viewers slow a shorter delay down to a tenth of a second.
  const std::string type = extension_of(options.output);
  fps_ = type == ".gif" ? std::min(options.fps.value_or(30), kFastestGif)
                        : options.fps.value_or(kTickRate);
  if (type == ".png" || type == ".pgm") {
    file_.emplace(options.output);
  } else if (is_video_file(options.output)) {
    file_.emplace(options.output);
    blame(options.output, [&] { video_.emplace(file_->draft(), type, VideoShape{size, fps_}); });
  } else if (options.output != "-") {
    throw UsageError("-o {}: must end in .png, .pgm, .mp4, .webm or .gif, or be -", options.output);
  } else if (platform::is_terminal(stdout)) {
    throw UsageError("-o -: raw pictures would garble the terminal; send them to a pipe or a file");
  }
}

void RenderOutput::add(const Engine& engine, std::span<const StereoSample> sound) {
  // Each frame shows the tick during which it starts.
  const bool due = frames_ * kTickRate < ++ticks_ * fps_;
  if (file_ && !video_) return;
  if (due) engine.paint(picture_.view());
  const auto& pixels = picture_.pixels;
  if (video_) {
    blame(file_->name().string(), [&] {
      if (due) video_->add_picture(picture_, frames_);
      video_->add_sound(sound);
    });
  } else if (due &&
             std::fwrite(pixels.data(), sizeof(Colour), pixels.size(), stdout) != pixels.size()) {
    throw Error("standard output: {}", platform::system_message());
  }
  if (due) ++frames_;
}

void RenderOutput::finish(const Engine& engine) {
  if (video_) {
    blame(file_->name().string(), [&] { video_->finish(); });
    file_->commit();
  } else if (file_) {
    frames_ = 1;
    engine.paint(picture_.view());
    const bool wants_field = extension_of(file_->name()) == ".pgm";
    file_->commit(wants_field ? pgm_bytes(engine.field()) : png_bytes(picture_));
  }
}

}  // namespace emberscope
