#include "files/video/ffmpeg_arguments.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "emberscope/base/error.hpp"
#include "emberscope/base/text.hpp"
#include "emberscope/platform/child_process.hpp"

namespace emberscope {
namespace {

template <typename Value>
Value by_quality(const VideoFormat& format, Value least, Value usual, Value most) {
  return std::array{least, usual, most}[static_cast<std::size_t>(format.quality)];
}

/// Each of `choices` is an encoder's name and its options.
std::string first_present(std::string_view encoders, const std::vector<std::string>& choices) {
  std::vector<std::string_view> names;
  for (const std::string& choice : choices) {
    names.push_back(std::string_view{choice}.substr(0, choice.find(' ')));
    if (encoders.find(fmt::format(" {} ", names.back())) != std::string_view::npos) return choice;
  }
  throw Error("this ffmpeg has none of the encoders {}; install one that has {}",
              fmt::join(names, ", "), names.front());
}

/// At 1080p, fifteen seconds then come to less than the 16 MB that messaging apps take.
float usual_most_bits_a_second(Size size) {
  return 7.6e6F * std::pow(real(size.area()) / (1920 * 1080), 0.6F);
}

bool is_capped(const VideoFormat& format) {
  return format.quality != Quality::kBest && !format.live;
}

/// For the encoders that cannot be told a quality.
std::string bit_rate(const VideoFormat& format) {
  const float bits_a_pixel = by_quality(format, 0.05F, 0.12F, 0.25F);
  const float wanted = 2e5F + bits_a_pixel * real(format.size.area()) * real(format.fps.a_second());
  return fmt::format("-b:v {:.0f}", is_capped(format)
                                        ? std::min(wanted, usual_most_bits_a_second(format.size))
                                        : wanted);
}

/// A palette a frame follows the show's own, and needs no second pass.
std::string gif_options(const VideoFormat& format) {
  constexpr float kMostPixelsOfASmallOne = 400 * 225;
  const float scale = format.quality == Quality::kSmall
                          ? std::sqrt(kMostPixelsOfASmallOne / real(format.size.area()))
                          : 1;
  const auto [width, height] = format.size.scaled(std::min(scale, 1.0F));
  return fmt::format(
      "-an -filter_complex scale={}:{}:flags=area,split[a][b];"
      "[a]palettegen=stats_mode=single:reserve_transparent=0:max_colors={}[p];"
      "[b][p]paletteuse=new=1:dither={} -f gif",
      width, height, by_quality(format, 48, 256, 256),
      by_quality(format, "none", "none", "sierra2_4a"));
}

/// FFmpeg 5 tags a file by the options, and FFmpeg 9 by the frames.
constexpr std::string_view kBt709 =
    "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,"
    "scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd,format=yuv420p,"
    "setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv "
    "-colorspace bt709 -color_primaries bt709 -color_trc bt709 -color_range tv";

std::string webm_options(const VideoFormat& format, std::string_view encoders) {
  const std::string vp9 = fmt::format(
      "libvpx-vp9 -crf {} -b:v {:.0f} -cpu-used 5 -row-mt 1", by_quality(format, 38, 28, 20),
      is_capped(format) ? usual_most_bits_a_second(format.size) : 0);
  return fmt::format("{} -c:v {} -c:a {} -f webm", kBt709,
                     first_present(encoders, {vp9, "libvpx -cpu-used 5 " + bit_rate(format)}),
                     first_present(encoders, {"libopus -b:a 160k", "libvorbis -q:a 6"}));
}

std::string mp4_options(const VideoFormat& format, std::string_view encoders) {
  std::string x264 = fmt::format("libx264 -crf {} -preset {}", by_quality(format, 27, 20, 16),
                                 format.live ? "ultrafast" : "faster");
  if (is_capped(format))
    x264 +=
        fmt::format(" -maxrate {0:.0f} -bufsize {0:.0f}", usual_most_bits_a_second(format.size));
  // Live, each second is a fragment with an index of its own, which is written out at once.
  return fmt::format(
      "{} -c:v {} -c:a aac -b:a 224k -f mp4 {}", kBt709,
      first_present(encoders,
                    {x264, "libopenh264 " + bit_rate(format), "h264_mf " + bit_rate(format),
                     fmt::format("mpeg4 -q:v {}", by_quality(format, 7, 3, 2))}),
      format.live ? "-g 60 -frag_duration 1000000 -flush_packets 1 "
                    "-movflags +empty_moov+delay_moov+default_base_moof+write_colr"
                  : "-movflags +faststart+write_colr");
}

}  // namespace

std::string ffmpeg_encoders() {
  return platform::ChildProcess{{"ffmpeg", "-v", "error", "-encoders"}}.await_output({});
}

std::vector<std::string> ffmpeg_arguments(const Path& path, const VideoFormat& format,
                                          std::string_view encoders) {
  const std::string options =
      "ffmpeg -v error -nostdin -y -f nut -i pipe:0 -fflags +bitexact -flags +bitexact -fps_mode "
      "vfr " +
      (format.type == VideoType::kGif    ? gif_options(format)
       : format.type == VideoType::kWebm ? webm_options(format, encoders)
                                         : mp4_options(format, encoders));
  std::vector<std::string> arguments;
  for (std::string_view rest = options; !rest.empty();) arguments.emplace_back(take_word(rest));
  arguments.push_back("file:" + path.string());
  return arguments;
}

}  // namespace emberscope
