#include "emberscope/files/music/cue_sheet.hpp"

#include "support/refusal.hpp"

namespace emberscope {
namespace {

TEST(CueSheets, AsRippersAndPeopleWriteThemTheyGiveTheSameTracks) {
  const Path file = Path{"in"} / "a mix.flac";
  const std::vector<TrackSource> wanted{{file, 0, 61.2, "Björk", "Say \"hi\"", "Live", 1},
                                        {file, 61.2, {}, "Guest", "", "Live", 2}};
  for (const char* text :
       {"REM DATE 1999\nPERFORMER \"Björk\"\nTITLE \"Live\"\nFILE \"a mix.flac\" WAVE\n  TRACK 01 "
        "AUDIO\n"
        "    TITLE \"Say \"hi\"\"\n    INDEX 01 00:00:00\n  TRACK 02 AUDIO\n    PERFORMER "
        "\"Guest\"\n"
        "    INDEX 00 00:59:00\n    INDEX 01 01:01:15\n  TRACK 03 MODE1/2352\n",
        "\xEF\xBB\xBFperformer Bj\366rk\r\ntitle\tLive\r\n\r\nfile a mix.flac\r\ntrack 1 audio\r\n"
        "index 1 0:0:0\r\ntitle Say \"hi\"\r\ntrack 2\r\nperformer Guest\r\nindex 1 1:01:15"})
    EXPECT_TRUE(parse_cue_sheet(text, "in/a.cue") == wanted) << text;
}

TEST(CueSheets, ATrackWhoseGapLiesInTheFileBeforeStartsInItsOwn) {
  const auto tracks = parse_cue_sheet(
      "FILE 1.wav WAVE\nTRACK 1 AUDIO\nINDEX 1 0:0:0\nTRACK 2 AUDIO\nINDEX 0 3:0:0\nFILE 2.wav "
      "WAVE\nINDEX 1 0:0:0",
      "a.cue");
  EXPECT_TRUE(tracks == (std::vector<TrackSource>{{.file = "1.wav", .number = 1},
                                                  {.file = "2.wav", .number = 2}}));
}

TEST(CueSheets, AFaultIsNamedWithItsLine) {
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {"FILE a\nTRACK 1\nINDEX 1 3.25", "a.cue:3: '3.25' is no time"},
           {"FILE a\nTRACK 1\nINDEX 1 1:0:0\nTRACK 2\nINDEX 1 0:5:0", "a.cue:5: starts before"},
           {"FILE a\nTRACK 1\nTRACK 2", "a.cue:3: track 1 has no INDEX 01"},
           {"12 scene pyre", "a.cue: lists no tracks"}})
    EXPECT_THAT(refusal([&own = text] { parse_cue_sheet(own, "a.cue"); }), HasSubstr(cause));
}

}  // namespace
}  // namespace emberscope
