#include "emberscope/files/music/tags.hpp"

#include <cmath>
#include <span>

#include "emberscope/base/text.hpp"
#include "emberscope/music/track_title.hpp"
#include "emberscope/platform/encoding.hpp"
#include "files/music/cover.hpp"
#include "files/music/music_input.hpp"
#include "files/music/tag_file.hpp"

namespace emberscope {
namespace {

/// Of "3/12" or "-6.50 dB".
std::optional<double> leading_number(std::string text) {
  std::ranges::replace(text, ',', '.');
  const std::string_view value = trimmed(text);
  return to_number(value.substr(0, value.find_first_not_of("+-.0123456789")));
}

int counting_number(const std::string& text) {
  return static_cast<int>(std::clamp(leading_number(text).value_or(0), 0.0, 9999.0));
}

AlbumPlace place_in(const TagFile& file) {
  return {file.text("ALBUM"), std::max(counting_number(file.text("DISCNUMBER")), 1),
          counting_number(file.text("TRACKNUMBER"))};
}

/// Opus has a tag of its own, in 256ths of a decibel.
std::optional<Loudness> loudness_in(const std::function<std::string(const char*)>& tag) {
  constexpr double kReplayGainLufs = -18;
  constexpr double kOpusLufs = -23;
  const auto gain = leading_number(tag("REPLAYGAIN_TRACK_GAIN"));
  const auto opus_gain = leading_number(tag("R128_TRACK_GAIN"));
  if (!gain && !opus_gain) return std::nullopt;
  const double lufs = gain ? kReplayGainLufs - *gain : kOpusLufs - *opus_gain / 256;
  return Loudness{real(std::clamp(lufs, -70.0, 10.0)),
                  saturate(real(leading_number(tag("REPLAYGAIN_TRACK_PEAK")).value_or(0)))};
}

Tags tags_of_file(const Path& path, const AVFormatContext& input) {
  // TagLib knows each tag's encoding, but not every container: Matroska and WebM are libav's.
  const TagFile file{path};
  const auto tag = [&](const char* key) {
    const std::string known = file.text(key);
    return known.empty() ? container_tag(input, key) : known;
  };
  return {.artist = tag("ARTIST"),
          .title = tag("TITLE"),
          .seconds = exact_seconds(path, input),
          .place = place_in(file),
          .loudness = loudness_in(tag)};
}

}  // namespace

Tags tags_of(const TrackSource& source, const AVFormatContext& input, Cover cover) {
  Tags tags = tags_of_file(source.file, input);
  if (tags.title.empty())
    tags.title = title_from_name(platform::as_utf8(source.file.stem().string()));
  if (cover == Cover::kRead) tags.cover = cover_of(source.file, input);
  if (source.number == 0) return tags;
  tags.title =
      source.title.empty() ? fmt::format("{} {}", tags.title, source.number) : source.title;
  if (!source.artist.empty()) tags.artist = source.artist;
  tags.seconds = std::max(source.end.value_or(tags.seconds) - source.start, 0.0);
  tags.place = {source.album.empty() ? source.file.string() : source.album, 1, source.number};
  return tags;
}

Tags read_tags(const Path& path, Cover cover) {
  const TrackSource source = source_of(path);
  return tags_of(source, *open_input(source.file), cover);
}

AlbumPlace read_album_place(const Path& file) { return place_in(TagFile{file}); }

}  // namespace emberscope
