#include "emberscope/files/music/playlist_file.hpp"

#include <algorithm>
#include <map>
#include <pugixml.hpp>

#include "emberscope/base/error.hpp"
#include "emberscope/base/file_url.hpp"
#include "emberscope/base/text.hpp"
#include "emberscope/platform/encoding.hpp"

namespace emberscope {
namespace {

/// As they are written, in the order of playing.
using PlaylistEntries = std::vector<std::string>;

PlaylistEntries m3u_entries(std::string_view text) {
  PlaylistEntries entries;
  for_each_line(text, [&](int, std::string_view line) {
    if (!line.starts_with('#') && entries.size() <= kMostTracks) entries.emplace_back(line);
  });
  return entries;
}

/// Lines like File3=song.mp3, which play by their numbers.
PlaylistEntries pls_entries(std::string_view text) {
  constexpr std::string_view kKey = "file";
  std::multimap<double, std::string_view> numbered;
  for_each_line(text, [&](int, std::string_view line) {
    const std::size_t equals = line.find('=');
    if (equals == std::string_view::npos || !same_name(line.substr(0, kKey.size()), kKey)) return;
    const auto number = to_number(trimmed(line.substr(0, equals).substr(kKey.size())));
    const std::string_view entry = trimmed(line.substr(equals + 1));
    if (number && !entry.empty() && numbered.size() <= kMostTracks)
      numbered.emplace(*number, entry);
  });
  PlaylistEntries entries;
  entries.reserve(numbered.size());
  for (const auto& [number, entry] : numbered) entries.emplace_back(entry);
  return entries;
}

PlaylistEntries xspf_entries(std::string_view text) {
  pugi::xml_document document;
  const pugi::xml_parse_result parsed = document.load_buffer(text.data(), text.size());
  if (!parsed) throw Error("not valid XML: {}", lower_case(parsed.description()));
  PlaylistEntries entries;
  for (const pugi::xml_node track :
       document.child("playlist").child("trackList").children("track")) {
    const std::string_view location = trimmed(track.child_value("location"));
    if (!location.empty()) entries.emplace_back(location);
  }
  return entries;
}

std::string with_forward_slashes(std::string text) {
  std::ranges::replace(text, '\\', '/');
  return text;
}

}  // namespace

Path listed_file(const std::string& entry, const Path& folder) {
  const std::string in_url = path_in_url(entry);
  const std::string literal = in_url.empty() ? entry : in_url;
  const std::string likeliest = with_forward_slashes(platform::as_utf8(literal));
  for (const std::string& reading : {literal, with_forward_slashes(literal), likeliest,
                                     platform::as_utf8(percent_decoded(likeliest))}) {
    if (is_present(path_in(folder, typed_path(reading))))
      return path_in(folder, typed_path(reading));
  }
  return path_in(folder, typed_path(likeliest));
}

std::optional<PlaylistFormat> playlist_format(const Path& path) {
  const std::string type = extension_of(path);
  if (type == ".m3u" || type == ".m3u8") return PlaylistFormat::kM3u;
  if (type == ".pls") return PlaylistFormat::kPls;
  return type == ".xspf" ? std::optional{PlaylistFormat::kXspf} : std::nullopt;
}

std::vector<Path> parse_playlist(std::string_view text, PlaylistFormat format, const Path& folder) {
  const PlaylistEntries entries = format == PlaylistFormat::kM3u   ? m3u_entries(text)
                                  : format == PlaylistFormat::kPls ? pls_entries(text)
                                                                   : xspf_entries(text);
  if (entries.size() > kMostTracks) throw Error("more than the limit of {} tracks", kMostTracks);
  std::vector<Path> tracks(entries.size());
  std::ranges::transform(entries, tracks.begin(),
                         [&](const std::string& entry) { return listed_file(entry, folder); });
  if (!std::ranges::all_of(entries, platform::is_utf8) &&
      std::ranges::none_of(tracks, is_present)) {
    throw Error("is not UTF-8, and read as Windows-1252 it leads to no file; save it as UTF-8");
  }
  return tracks;
}

}  // namespace emberscope
