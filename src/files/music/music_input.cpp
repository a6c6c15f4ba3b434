#include "files/music/music_input.hpp"

#include <span>

#include "emberscope/base/error.hpp"

namespace emberscope {

InputHandle open_input(const Path& path, std::int64_t from_byte) {
  // Others, such as playlists, would open further files.
  constexpr const char* kContainers =
      "mp3,flac,ogg,mov,wav,w64,aiff,aac,ac3,matroska,asf,ape,wv,caf,au,mpc,mpc8,tta,avi,"
      "libopenmpt";
  require_plain_file(path);
  av_log_set_level(AV_LOG_QUIET);
  AVFormatContext* input = avformat_alloc_context();
  input->format_whitelist = av_strdup(kContainers);
  input->protocol_whitelist = av_strdup("file");
  input->skip_initial_bytes = from_byte;
  // With the prefix, a name that has a colon is no URL.
  int status = avformat_open_input(&input, ("file:" + path.string()).c_str(), nullptr, nullptr);
  InputHandle handle{input};
  if (status >= 0) status = avformat_find_stream_info(input, nullptr);
  if (status == AVERROR(EACCES)) throw Error("{}: {}", path.string(), libav_message(status));
  if (status < 0) throw Error("{}: not audio of a known kind", path.string());
  return handle;
}

std::string container_tag(const AVFormatContext& input, const std::string& key) {
  const auto find_in = [&](const AVDictionary* tags) {
    const auto* entry = av_dict_get(tags, key.c_str(), nullptr, 0);
    return entry != nullptr
               ? entry
               : av_dict_get(tags, (key + '-').c_str(), nullptr, AV_DICT_IGNORE_SUFFIX);
  };
  if (const auto* entry = find_in(input.metadata)) return entry->value;
  // Ogg keeps its tags on the stream.
  for (const AVStream* stream : std::span{input.streams, input.nb_streams}) {
    const auto* entry = find_in(stream->metadata);
    if (entry && stream->codecpar->codec_type == AVMEDIA_TYPE_AUDIO) return entry->value;
  }
  return {};
}

double exact_seconds(const Path& path, const AVFormatContext& input) {
  const std::string_view container = input.iformat->name;
  if (input.duration_estimation_method != AVFMT_DURATION_FROM_BITRATE ||
      (container != "mp3" && container != "aac"))
    return std::max(static_cast<double>(input.duration) / AV_TIME_BASE, 0.0);
  const InputHandle again = open_input(path);
  double seconds = 0;
  for (const PacketHandle packet{av_packet_alloc()}; av_read_frame(again.get(), packet.get()) >= 0;
       av_packet_unref(packet.get())) {
    const AVStream& stream = *again->streams[packet->stream_index];
    if (stream.codecpar->codec_type == AVMEDIA_TYPE_AUDIO)
      seconds += static_cast<double>(packet->duration) * av_q2d(stream.time_base);
  }
  return seconds;
}

std::optional<std::int64_t> next_ogg_link(AVFormatContext& input) {
  if (std::string_view{input.iformat->name} != "ogg") return std::nullopt;
  // A link's first page holds only a short header, and is the last thing that libav has read.
  constexpr std::string_view kFirstPage{"OggS\0\2", 6};
  std::array<char, 512> last{};
  const std::int64_t start = std::max<std::int64_t>(avio_tell(input.pb) - std::ssize(last), 0);
  avio_seek(input.pb, start, SEEK_SET);
  avio_read(input.pb, reinterpret_cast<unsigned char*>(last.data()), last.size());
  const std::size_t page = std::string_view{last.data(), last.size()}.rfind(kFirstPage);
  const std::int64_t link = start + static_cast<std::int64_t>(page);
  const bool found = page != std::string_view::npos && link > input.skip_initial_bytes;
  return found ? std::optional{link} : std::nullopt;
}

}  // namespace emberscope
