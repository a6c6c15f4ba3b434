#include "app/render_output.hpp"

#include "emberscope/base/descriptor.hpp"
#include "emberscope/files/image_file.hpp"

namespace emberscope {

RenderOutput::RenderOutput(const RenderOptions& options, Size size) : picture_(size) {
  constexpr int kFastestGif = 50;  // Viewers slow a shorter delay down to a tenth of a second.
  const std::string type = extension_of(options.output);
  fps_ = type == ".gif" ? std::min(options.fps.value_or(30), kFastestGif)
                        : options.fps.value_or(kTickRate);
  if (type == ".png" || type == ".pgm") {
    still_.emplace(options.output);
  } else if (is_video_file(options.output)) {
    video_.emplace(options.output, VideoShape{size, fps_});
  } else if (options.output != "-") {
    throw UsageError("-o {}: must end in .png, .pgm, .mp4, .webm or .gif, or be -", options.output);
  } else if (::isatty(STDOUT_FILENO) != 0) {
    throw UsageError("-o -: raw pictures would garble the terminal; send them to a pipe or a file");
  }
}

void RenderOutput::add(const Engine& engine, std::span<const StereoSample> sound) {
  // Each frame shows the tick during which it starts.
  const bool due = frames_ * kTickRate < ++ticks_ * fps_;
  if (still_) return;
  if (due) {
    engine.paint(picture_.view());
    const auto& pixels = picture_.pixels;
    if (video_) {
      video_->add_picture(picture_, frames_);
    } else if (std::fwrite(pixels.data(), sizeof(Colour), pixels.size(), stdout) != pixels.size()) {
      throw Error("standard output: {}", system_message());
    }
    ++frames_;
  }
  if (video_) video_->add_sound(sound);
}

void RenderOutput::finish(const Engine& engine) {
  if (video_) video_->finish();
  if (!still_) return;
  frames_ = 1;
  if (extension_of(still_->name()) == ".pgm") {
    write_pgm(*still_, engine.field());
  } else {
    engine.paint(picture_.view());
    write_png(*still_, picture_);
  }
}

}  // namespace emberscope
