#include "files/music/cover.hpp"

#include <map>

#include "emberscope/base/text.hpp"
#include "emberscope/files/disk/problems.hpp"
#include "emberscope/files/pictures/image_file.hpp"

namespace emberscope {
namespace {

/// The best comes first.
enum class CoverKind { kFront, kUnmarked, kBeside, kOtherSide };
using CoverReaders = std::multimap<CoverKind, std::function<ArtworkRef()>>;

/// libav gives every container's pictures in one way, where TagLib 1 has a way for each.
void add_embedded(const Path& path, const AVFormatContext& input, CoverReaders& readers) {
  for (const AVStream* stream : std::span{input.streams, input.nb_streams}) {
    if ((stream->disposition & AV_DISPOSITION_ATTACHED_PIC) == 0) continue;
    const auto* comment = av_dict_get(stream->metadata, "comment", nullptr, 0);
    const std::string_view type = comment != nullptr ? comment->value : "Other";
    const AVPacket& packet = stream->attached_pic;
    const std::string_view bytes(reinterpret_cast<const char*>(packet.data), packet.size);
    readers.emplace(type == "Cover (front)" ? CoverKind::kFront
                    : type == "Other"       ? CoverKind::kUnmarked
                                            : CoverKind::kOtherSide,
                    [&path, bytes] { return decode_artwork(path.string(), bytes); });
  }
}

ArtworkRef cover_beside(const Path& track) {
  const std::array<std::string, 6> names{
      track.stem().string(), "cover", "front", "folder", "album", "albumart"};
  const std::vector<Path> found = files_beside(track, names, image_extensions());
  return found.empty() ? nullptr : read_artwork(found.front());
}

}  // namespace

ArtworkRef cover_of(const Path& path, const AVFormatContext& input) {
  CoverReaders readers{{CoverKind::kBeside, [&] { return cover_beside(path); }}};
  add_embedded(path, input, readers);
  ArtworkRef cover;
  Problems ignored;
  for (auto reader = readers.begin(); !cover && reader != readers.end(); ++reader)
    attempt(ignored, [&] { cover = reader->second(); });
  return cover;
}

}  // namespace emberscope
