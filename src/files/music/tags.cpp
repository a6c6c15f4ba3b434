#include "emberscope/files/music/tags.hpp"

#include <taglib/fileref.h>
#include <taglib/tag.h>

#include <span>

#include "emberscope/files/disk/problems.hpp"
#include "emberscope/files/pictures/image_file.hpp"
#include "files/music/music_input.hpp"

namespace emberscope {
namespace {

std::span<AVStream* const> streams_of(const AVFormatContext& input) {
  return {input.streams, input.nb_streams};
}

/// Ogg keeps its tags on the stream.
std::string container_tag(const AVFormatContext& input, const char* key) {
  if (const auto* entry = av_dict_get(input.metadata, key, nullptr, 0)) return entry->value;
  for (const AVStream* stream : streams_of(input)) {
    const auto* entry = av_dict_get(stream->metadata, key, nullptr, 0);
    if (entry && stream->codecpar->codec_type == AVMEDIA_TYPE_AUDIO) return entry->value;
  }
  return {};
}

/// libav gives every container's pictures in one way, where TagLib 1 has a way for each.
ArtworkRef cover_of(const Path& path, const AVFormatContext& input) {
  ArtworkRef cover;
  Problems ignored;
  for (const AVStream* stream : streams_of(input)) {
    if (cover || (stream->disposition & AV_DISPOSITION_ATTACHED_PIC) == 0) continue;
    const AVPacket& packet = stream->attached_pic;
    const std::string_view bytes(reinterpret_cast<const char*>(packet.data), packet.size);
    attempt(ignored, [&] { cover = decode_artwork(path.string(), bytes); });
  }
  return cover;
}

}  // namespace

Tags tags_of(const Path& path, const AVFormatContext& input, Cover cover) {
  Tags tags{.seconds = std::max(static_cast<double>(input.duration) / AV_TIME_BASE, 0.0),
            .cover = cover == Cover::kRead ? cover_of(path, input) : nullptr};
  // TagLib knows each tag's encoding, but not every container: Matroska and WebM are libav's.
  const TagLib::FileRef file{path.c_str(), false};
  const TagLib::Tag* tag = file.isNull() ? nullptr : file.tag();
  const bool known = tag != nullptr && !tag->title().isEmpty();
  tags.artist = known ? tag->artist().to8Bit(true) : container_tag(input, "artist");
  tags.title = known ? tag->title().to8Bit(true) : container_tag(input, "title");
  return tags;
}

Tags read_tags(const Path& path, Cover cover) { return tags_of(path, *open_input(path), cover); }

}  // namespace emberscope
