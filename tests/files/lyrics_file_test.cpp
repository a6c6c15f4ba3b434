#include "emberscope/files/lyrics/lyrics_file.hpp"

#include "support/refusal.hpp"

namespace emberscope {
namespace {

/// Each line as "start-end words", with a bar and its time after each timed word.
std::string as_read(std::string_view text) {
  std::string all;
  for (const LyricLine& line : parse_lyrics(text, "a.lrc")) {
    all += fmt::format("{:g}-{:g} {}", line.start, line.end, line.text);
    for (const SungWord word : line.words)
      all += fmt::format("|{:g} {}", word.start, line.text.substr(0, word.end));
    all += ';';
  }
  return all;
}

TEST(Lyrics, EachWayOfWritingThemGivesTheSameLines) {
  for (const char* text :
       {"[ti:A song]\n[00:02.50]Zoë <3\n[00:04.00]\n[01:05.25]100% {loud}\n[01:10.00]Zoë "
        "<3\n[01:12]",
        "\xEF\xBB\xBF[1:10.0][0:02.500] Zoë  <3 \r\n\r\n[01:05:25]100% "
        "{loud}\r\n[00:04,00]\r[00:01:12.000]",
        "[00:03.00]Zoë <3[00:04.50]\n[01:05.75]100% {loud}\n[01:10.50]Zoë <3<01:12.50>\n[Offset: "
        "+500]",
        "1\r\n00:00:02,500 --> 00:00:04,000\r\n<i>Zoë <3</i>\r\n\r\n2\r\n00:01:05.25 --> "
        "00:01:11,000 X1:5\r\n"
        "{\\an8}100% {loud}\r\n\r\n00:01:10-->00:01:12\r\n<FONT color=red>Zoë</font> <3"})
    EXPECT_EQ(as_read(text), "2.5-4 Zoë <3;65.25-70 100% {loud};70-72 Zoë <3;") << text;
}

TEST(Lyrics, WordsKeepTheirTimesAlsoInALineThatIsRepeated) {
  EXPECT_EQ(as_read("[00:01.00][00:11.00]Here <00:01.50> co<00:02.00>me <00:03.00>"),
            "1-3 Here come|1 Here|1.5 Here co|2 Here come;11-13 Here come|11 Here|11.5 Here co|12 "
            "Here come;");
}

TEST(Lyrics, ATranslationJoinsItsLineAndALineDoesNotStayThroughASolo) {
  EXPECT_EQ(as_read("[00:01.00]hola\n[00:01.00]hello\n[01:00.00][Chorus] la"),
            "1-8 hola\nhello;60-67 [Chorus] la;");
  EXPECT_EQ(
      as_read("1\n00:00:01,000 --> 00:00:02,000\n1999\n\n2\n00:00:03,000 --> 00:00:04,000\n42"),
      "1-2 1999;3-4 42;");
}

TEST(Lyrics, AnOffsetPastTheStartLeavesTheLineThatIsThenSung) {
  EXPECT_EQ(as_read("[offset:3000]\n[00:01]a\n[00:02]b\n[00:05]"), "0-2 b;");
}

TEST(Lyrics, UntimedOnesAreNoneAndFaultsAreNamed) {
  EXPECT_EQ(as_read("[Verse 1]\nJust words --> more\n[ar:Someone]"), "");
  std::string many;
  for (int line = 0; line <= 10'000; ++line) many += "[00:01]a\n";
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {"[00:01]a\n[00:0x.5]b", "a.lrc:2: [00:0x.5] is no time"},
           {"[offset:soon]", "a.lrc:1: offset"},
           {"1\n00:00:01,000 --> later\na", "a.lrc:2"},
           {"[00:01]Zo\353", "not UTF-8"},
           {many, "limit of 10000 lines"},
           {std::string(5000, '<'), "limit of 4096 bytes"}})
    EXPECT_THAT(refusal([&own = text] { parse_lyrics(own, "a.lrc"); }), HasSubstr(cause));
}

}  // namespace
}  // namespace emberscope
