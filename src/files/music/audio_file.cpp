#include "emberscope/files/music/audio_file.hpp"

#include <cmath>
#include <optional>
#include <sstream>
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

/// Where an MP4's music ends, in the stream's units. libav drops the encoder's padding before the
/// music, but not after it.
std::optional<std::int64_t> end_before_padding(const AVFormatContext& input,
                                               const AVStream& stream) {
  if (!std::string_view{input.iformat->name}.starts_with("mov") || stream.duration <= 0 ||
      stream.codecpar->codec_id != AV_CODEC_ID_AAC)
    return std::nullopt;
  // Apple's tag has the samples before, after and of the music.
  std::istringstream tag{container_tag(input, "iTunSMPB")};
  std::array<std::uint32_t, 4> counts{};
  for (std::uint32_t& count : counts) tag >> std::hex >> count;
  const std::int64_t start = stream.start_time == AV_NOPTS_VALUE ? 0 : stream.start_time;
  return start + (tag && counts[3] > 0
                      ? av_rescale_q(counts[3], {1, stream.codecpar->sample_rate}, stream.time_base)
                      : stream.duration);
}

}  // namespace

struct AudioFile::State {
  TrackSource source;
  Tags tags;
  InputHandle input;
  Handle<AVCodecContext, avcodec_free_context> decoder;
  Handle<AVFrame, av_frame_free> frame{av_frame_alloc()};
  PacketHandle packet{av_packet_alloc()};
  int stream = -1;
  Resampler resampler;
  std::string title;
  std::optional<std::int64_t> padding_from;
  std::int64_t samples_left = INT64_MAX;  ///< Of a cue sheet's track.
  std::vector<StereoSample> decoded;
  std::size_t taken = 0;
  bool ended = false;
  /// In the stream's units, until the first sound after a seek is decoded.
  std::optional<std::int64_t> sought;
  std::size_t unwanted = 0;  ///< Samples that are still to come before that place.

  /// Throws an Error that names the file.
  void open(std::int64_t from_byte) {
    const Path& path = source.file;
    InputHandle opened = open_input(path, from_byte);
    const AVCodec* codec = nullptr;
    const int best = av_find_best_stream(opened.get(), AVMEDIA_TYPE_AUDIO, -1, -1, &codec, 0);
    if (best < 0) refuse_soundless(path);
    decoder.reset(avcodec_alloc_context3(codec));
    avcodec_parameters_to_context(decoder.get(), opened->streams[best]->codecpar);
    decoder->pkt_timebase = opened->streams[best]->time_base;
    if (avcodec_open2(decoder.get(), codec, nullptr) < 0) refuse_soundless(path);
    padding_from = end_before_padding(*opened, *opened->streams[best]);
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

  /// A file that claims to end long before it does is played on.
  void drop_padding() const {
    constexpr std::int64_t kLongestPadding = 4096;
    if (!padding_from || frame->pts == AV_NOPTS_VALUE) return;
    const std::int64_t wanted =
        av_rescale_q(*padding_from - frame->pts, decoder->pkt_timebase, {1, frame->sample_rate});
    if (wanted > -kLongestPadding)
      frame->nb_samples = static_cast<int>(std::clamp<std::int64_t>(wanted, 0, frame->nb_samples));
  }

  /// Empty unless a link has begun since the last call. libav adds its tags to any that it has.
  std::string take_link_title() const {
    if (std::string_view{input->iformat->name} != "ogg") return {};
    std::string link = track_title(container_tag(*input, "artist"), container_tag(*input, "title"));
    av_dict_free(&input->streams[stream]->metadata);
    return source.number > 0 ? "" : link;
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
    drop_padding();
    if (frame->nb_samples > 0) resampler.convert(frame.get(), decoded);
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
    if (std::string link = take_link_title(); !link.empty()) title = std::move(link);
    return !decoded.empty();
  }
};

AudioFile::AudioFile(const Path& path) : state_(std::make_unique<State>()) {
  State& s = *state_;
  s.source = source_of(path);
  s.open(0);
  s.tags = tags_of(s.source, *s.input, Cover::kSkipped);
  if (s.source.number > 0) seek(0);
  if (!s.refill()) refuse_soundless(path);
  s.title = track_title(s.tags.artist, s.tags.title);
}

AudioFile::~AudioFile() = default;

const std::string& AudioFile::title() const { return state_->title; }

const Tags& AudioFile::tags() const { return state_->tags; }

void AudioFile::seek(double seconds) {
  State& s = *state_;
  constexpr double kFurthest = 1e9;
  seconds = std::min(s.source.start + seconds, kFurthest);
  if (s.source.end)
    s.samples_left =
        std::llround(*s.source.end * kSampleRate) - std::llround(seconds * kSampleRate);
  const std::int64_t start = s.input->start_time == AV_NOPTS_VALUE ? 0 : s.input->start_time;
  const std::int64_t time = start + std::llround(seconds * AV_TIME_BASE);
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
  while (count < block.size() && s.samples_left > 0 && (s.taken < s.decoded.size() || s.refill())) {
    block[count++] = within_full_scale(s.decoded[s.taken++]);
    --s.samples_left;
  }
  return count;
}

}  // namespace emberscope
