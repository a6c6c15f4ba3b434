// Pictures and sound share one pipe, as a NUT stream. With a pipe each, ffmpeg could wait on one
// while we wait on the other.

#include "emberscope/files/video/video_file.hpp"

#include "emberscope/base/error.hpp"
#include "emberscope/platform/child_process.hpp"
#include "files/libav.hpp"
#include "files/video/ffmpeg_arguments.hpp"

namespace emberscope {
namespace {

void close_output(AVFormatContext* output) {
  if (output->pb != nullptr) av_free(output->pb->buffer);
  avio_context_free(&output->pb);
  avformat_free_context(output);
}

}  // namespace

struct VideoFile::State {
  platform::ChildProcess ffmpeg;
  Handle<AVFormatContext, close_output> output;
  PacketHandle packet{av_packet_alloc()};
  FrameRate fps;
  Path folder;
  std::int64_t samples = 0;

  State(const Path& path, const VideoFormat& format)
      : ffmpeg(ffmpeg_arguments(path, format, ffmpeg_encoders())),
        fps(format.fps),
        folder(path.parent_path()) {}

  void await_ffmpeg() {
    output.reset();
    try {
      ffmpeg.finish();
    } catch (const Error&) {
      // On a full disk its message can be lost too.
      std::error_code unknown;
      if (space(folder, unknown).available < kMebibyte) throw Error("the disk is full");
      throw;
    }
  }

  void check(int status) {
    if (status >= 0) return;
    await_ffmpeg();  // It knows the cause better.
    throw Error("{}", libav_message(status));
  }

  void send(int stream, std::span<const std::byte> bytes, std::int64_t time, AVRational unit) {
    // The muxer takes the bytes as writable, but only reads them.
    packet->data = const_cast<std::uint8_t*>(reinterpret_cast<const std::uint8_t*>(bytes.data()));
    packet->size = static_cast<int>(bytes.size());
    packet->stream_index = stream;
    packet->flags = AV_PKT_FLAG_KEY;
    packet->pts = packet->dts = av_rescale_q(time, unit, output->streams[stream]->time_base);
    check(av_write_frame(output.get(), packet.get()));
  }
};

std::optional<VideoType> video_type_of(const Path& path) {
  const auto* found = std::ranges::find(kVideoExtensions, extension_of(path));
  if (found == kVideoExtensions.end()) return std::nullopt;
  return static_cast<VideoType>(found - kVideoExtensions.begin());
}

VideoFile::VideoFile(const Path& path, const VideoFormat& format)
    : state_(std::make_unique<State>(path, format)) {
  av_log_set_level(AV_LOG_QUIET);
  AVFormatContext* output = nullptr;
  state_->check(avformat_alloc_output_context2(&output, nullptr, "nut", nullptr));
  state_->output.reset(output);

  AVStream* pictures = avformat_new_stream(output, nullptr);
  pictures->time_base = {format.fps.seconds, format.fps.frames};
  pictures->avg_frame_rate = {format.fps.frames, format.fps.seconds};
  pictures->codecpar->codec_type = AVMEDIA_TYPE_VIDEO;
  pictures->codecpar->codec_id = AV_CODEC_ID_RAWVIDEO;
  pictures->codecpar->codec_tag = avcodec_pix_fmt_to_codec_tag(AV_PIX_FMT_BGRA);
  pictures->codecpar->width = format.size.width;
  pictures->codecpar->height = format.size.height;

  AVStream* sound = avformat_new_stream(output, nullptr);
  sound->time_base = {1, kSampleRate};
  sound->codecpar->codec_type = AVMEDIA_TYPE_AUDIO;
  sound->codecpar->codec_id = AV_CODEC_ID_PCM_F32LE;
  sound->codecpar->sample_rate = kSampleRate;
  av_channel_layout_default(&sound->codecpar->ch_layout, 2);

  // By a callback, since on Windows a DLL may not share our descriptors. Its bytes became const in
  // FFmpeg 7.
  constexpr int kBufferBytes = 1 << 16;
  const auto feed = [](void* ffmpeg, auto* bytes, int count) {
    return static_cast<platform::ChildProcess*>(ffmpeg)->feed({bytes, bytes + count})
               ? count
               : AVERROR(EPIPE);
  };
  output->pb = avio_alloc_context(static_cast<unsigned char*>(av_malloc(kBufferBytes)),
                                  kBufferBytes, 1, &state_->ffmpeg, nullptr, feed, nullptr);
  state_->check(avformat_write_header(output, nullptr));
}

VideoFile::~VideoFile() = default;

void VideoFile::add_picture(const Picture& picture, std::int64_t frame) {
  state_->send(0, std::as_bytes(std::span{picture.pixels}), frame,
               {state_->fps.seconds, state_->fps.frames});
}

void VideoFile::add_sound(std::span<const StereoSample> samples) {
  if (samples.empty()) return;
  state_->send(1, std::as_bytes(samples), state_->samples, {1, kSampleRate});
  state_->samples += std::ssize(samples);
}

void VideoFile::finish() {
  state_->check(av_write_trailer(state_->output.get()));
  state_->await_ffmpeg();
}

}  // namespace emberscope
