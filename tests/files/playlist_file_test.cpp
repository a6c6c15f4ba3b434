#include "emberscope/files/music/playlist_file.hpp"

#include "emberscope/files/music/track_list.hpp"
#include "support/refusal.hpp"
#include "support/scratch.hpp"

namespace emberscope {
namespace {

class Playlist : public testing::Test {
 protected:
  std::vector<Path> tracks_in(const std::string& name, std::string_view text) const {
    return list_tracks(std::array{scratch.write(name, text)});
  }

  const Scratch scratch;
  const Path cafe = scratch.write("Café #1.ogg", "");
  const Path other = scratch.write("a&b/50%25.mp3", "");
};

TEST_F(Playlist, M3uReadsAsPlayersWriteIt) {
  EXPECT_THAT(parse_playlist("\xEF\xBB\xBF#EXTM3U\r\n#EXTINF:1,x\r\nZoë.mp3\r\n\r\nlive\\b.ogg\r\n/"
                             "c.wav\r\nfile:///d%20%C3%A9.flac\r\n100%.mp3",
                             PlaylistFormat::kM3u, "/m"),
              ElementsAre("/m/Zoë.mp3", "/m/live/b.ogg", "/c.wav", "/d é.flac", "/m/100%.mp3"));
}

TEST_F(Playlist, PercentSignsAreDecodedUnlessAFileReallyHasThem) {
  EXPECT_THAT(tracks_in("vlc.M3U8", "Caf%C3%A9%20%231.ogg\na&b/50%25.mp3"),
              ElementsAre(cafe, other));
}

TEST_F(Playlist, PlsPlaysByItsNumbers) {
  EXPECT_THAT(
      tracks_in("a.pls",
                "[playlist]\r\nFile10=Café #1.ogg\r\nTitle10=x\r\nfile2 = a&b\\50%25.mp3\r\n"
                "File=\r\nNumberOfEntries=2"),
      ElementsAre(other, cafe));
}

TEST_F(Playlist, XspfHoldsUrlsAndIsRefusedIfDamaged) {
  const std::string list = fmt::format(
      R"(<?xml version="1.0"?><playlist xmlns="http://xspf.org/ns/0/"><trackList>
         <track><title>x</title><location>Caf%C3%A9%20%231.ogg</location></track><track/>
         <track><location>file://{}a&amp;b/50%2525.mp3</location></track></trackList></playlist>)",
      (scratch / "").string());
  EXPECT_THAT(tracks_in("a.xspf", list), ElementsAre(cafe, other));
  EXPECT_THAT(refusal([&] { tracks_in("cut.xspf", list.substr(0, 99)); }),
              HasSubstr("cut.xspf: not valid XML"));
}

TEST_F(Playlist, ALegacyEncodingPlaysOrIsRefusedWithThatCause) {
  EXPECT_THAT(tracks_in("winamp.m3u", "Caf\xE9 #1.ogg\r\n"), ElementsAre(cafe));
  EXPECT_THAT(refusal([&] { tracks_in("cyrillic.m3u", "\xCA\xE8\xED\xEE.mp3"); }),
              HasSubstr("cyrillic.m3u: is not UTF-8"));
}

}  // namespace
}  // namespace emberscope
