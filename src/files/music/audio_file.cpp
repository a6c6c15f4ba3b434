#include "emberscope/files/music/audio_file.hpp"

#include <optional>
#include <vector>

#include "emberscope/base/error.hpp"
#include "emberscope/base/text.hpp"
#include "emberscope/files/disk/problems.hpp"
#include "emberscope/music/full_scale.hpp"
#include "files/music/music_input.hpp"
#include "files/music/resampler.hpp"

namespace emberscope {
namespace {

/// Decoded and dropped before the place of a seek, since most codecs need the packets before.
constexpr AVRational kRunUpSeconds{1, 4};

[[noreturn]] void refuse_soundless(const Path& path) {
  throw Error("{}: holds no sound that can be decoded", path.string());
}

}  // namespace

struct AudioFile::State {
  Path path;
  InputHandle input;
  Handle<AVCodecContext, avcodec_free_context> decoder;
  Handle<AVFrame, av_frame_free> frame{av_frame_alloc()};
  PacketHandle packet{av_packet_alloc()};
  int stream = -1;
  Resampler resampler;
  std::string title;
  std::vector<StereoSample> decoded;
  std::size_t taken = 0;
  bool ended = false;
  /// In the stream's units, until the first sound after a seek is decoded.
  std::optional<std::int64_t> sought;
  std::size_t unwanted = 0;  ///< Samples that are still to come before that place.

  /// Throws an Error that names the file.
  void open(std::int64_t from_byte) {
    InputHandle opened = open_input(path, from_byte);
    const AVCodec* codec = nullptr;
    const int best = av_find_best_stream(opened.get(), AVMEDIA_TYPE_AUDIO, -1, -1, &codec, 0);
    if (best < 0) refuse_soundless(path);
    decoder.reset(avcodec_alloc_context3(codec));
    avcodec_parameters_to_context(decoder.get(), opened->streams[best]->codecpar);
    decoder->pkt_timebase = opened->streams[best]->time_base;
    if (avcodec_open2(decoder.get(), codec, nullptr) < 0) refuse_soundless(path);
    input = std::move(opened);
    stream = best;
  }

  /// Says whether there was one that could be opened.
  bool open_next_link() {
    const auto link = next_ogg_link(*input);
    Problems problems;
    if (link) attempt(problems, [&] { open(*link); });
    return link && problems.empty();
  }

  /// A seek can land seconds early.
  bool wants_packet() const {
    return packet->stream_index == stream &&
           (!sought || packet->pts == AV_NOPTS_VALUE ||
            packet->pts + packet->duration >=
                *sought - av_rescale_q(1, kRunUpSeconds, decoder->pkt_timebase));
  }

  /// A song's map counts on the sound going on from the very place.
  void take_frame() {
    if (const auto place = std::exchange(sought, std::nullopt);
        place && frame->pts != AV_NOPTS_VALUE) {
      const std::int64_t early =
          av_rescale_q(*place - frame->pts, decoder->pkt_timebase, {1, kSampleRate});
      unwanted = std::max<std::int64_t>(early, 0);
      decoded.resize(std::clamp<std::int64_t>(-early, 0, kSampleRate));
    }
    resampler.convert(frame.get(), decoded);
    const std::size_t dropped = std::min(unwanted, decoded.size());
    decoded.erase(decoded.begin(), decoded.begin() + static_cast<std::ptrdiff_t>(dropped));
    unwanted -= dropped;
  }

  /// Says whether there is any more.
  bool refill() {
    decoded.clear();
    taken = 0;
    while (decoded.empty() && !ended) {
      ended = av_read_frame(input.get(), packet.get()) < 0;
      // A packet that does not decode is passed over.
      if (ended || wants_packet()) {
        avcodec_send_packet(decoder.get(), ended ? nullptr : packet.get());
      }
      av_packet_unref(packet.get());
      while (avcodec_receive_frame(decoder.get(), frame.get()) >= 0) take_frame();
      ended = ended && !open_next_link();
      if (ended) resampler.convert(nullptr, decoded);
    }
    return !decoded.empty();
  }
};

AudioFile::AudioFile(const Path& path) : state_(std::make_unique<State>()) {
  State& s = *state_;
  s.path = path;
  s.open(0);
  if (!s.refill()) refuse_soundless(path);
  const Tags tags = tags_of(path, *s.input, Cover::kSkipped);
  s.title = track_title(tags.artist, tags.title);
  if (s.title.empty()) s.title = path.stem().string();
}

AudioFile::~AudioFile() = default;

const std::string& AudioFile::title() const { return state_->title; }

double AudioFile::seconds() const {
  return std::max(static_cast<double>(state_->input->duration) / AV_TIME_BASE, 0.0);
}

void AudioFile::seek(double seconds) {
  State& s = *state_;
  constexpr double kFurthest = 1e9;
  const std::int64_t start = s.input->start_time == AV_NOPTS_VALUE ? 0 : s.input->start_time;
  const auto time = start + static_cast<std::int64_t>(std::min(seconds, kFurthest) * AV_TIME_BASE);
  const std::int64_t run_up =
      std::max(time - av_rescale_q(1, kRunUpSeconds, av_get_time_base_q()), start);
  s.ended = av_seek_frame(s.input.get(), -1, run_up, AVSEEK_FLAG_BACKWARD) < 0;
  s.sought = av_rescale_q(time, av_get_time_base_q(), s.input->streams[s.stream]->time_base);
  avcodec_flush_buffers(s.decoder.get());
  s.unwanted = 0;
  s.resampler = {};
  s.decoded.clear();
}

std::size_t AudioFile::read(std::span<StereoSample> block) {
  State& s = *state_;
  std::size_t count = 0;
  while (count < block.size() && (s.taken < s.decoded.size() || s.refill())) {
    block[count++] = within_full_scale(s.decoded[s.taken++]);
  }
  return count;
}

}  // namespace emberscope
