#include "emberscope/files/music/playlist_file.hpp"
#include "fuzz.hpp"

FUZZ([](std::string_view text) {
  using enum PlaylistFormat;
  const auto format = text.starts_with('<') ? kXspf : text.starts_with('[') ? kPls : kM3u;
  parse_playlist(text, format, "music");
})
