#include "emberscope/files/library/palette_file.hpp"

#include <fmt/format.h>

#include "emberscope/files/library/library_files.hpp"
#include "emberscope/files/library/table_file.hpp"
#include "support/refusal.hpp"
#include "support/scratch.hpp"

namespace emberscope {
namespace {

Colours colours_in(std::string_view bytes, const char* file) {
  return parse_palette(bytes, file).colours;
}

TEST(PaletteFile, EveryTextFormatGivesTheSameColours) {
  const Colours expected = spread_colours(std::array{rgb(1, 2, 3), rgb(255, 128, 0)});
  for (const auto& [file, text] : std::initializer_list<std::pair<const char*, const char*>>{
           {"a.MAP", "name: 4 5 6\r\n  1\t2\t3  16 colours\r\n\r\n300 128 0\r\n\x1A 9 9 9"},
           {"a.gpl",
            "\xEF\xBB\xBFGIMP Palette\nName: x\nColumns: 2\n# 7 8 9\n1 2 3 dark\n255 128 0"},
           {"a.pal", "JASC-PAL\n0100\n2\n1 2 3\n255 128 0\n"},
           {"a.pal", "1 2 3\r255 128 0\r"},
           {"a.hex", "010203\r\n#FF8000\r\n"},
           {"a.txt", "; Paint.NET\nFF010203\n80ff8000 ; half\n"},
       }) {
    EXPECT_EQ(colours_in(text, file), expected) << text;
  }
}

TEST(PaletteFile, ListsAsWebToolsAndStyleSheetsGiveThemAreTheSame) {
  const Colours expected =
      spread_colours(std::array{rgb(0, 0, 51), rgb(255, 136, 0), rgb(255, 255, 255)});
  for (const char* text : {
           "#000033,\n#ff8800,\n#ffffff,\n",
           "000033 FF8800 ffffff",
           "#003; #f80; #fff",
           "003\nf80\nfff",
           "#003f #f808 #ffff",
           "#000033ff\n#ff880080\n#ffffff00",
           "000033ff,ff8800ff,ffffffff",
           "ff000033\nffff8800\n80ffffff",
           "0x000033, 0xFF8800, 0xffffff",
           "0 0 51\n255, 136, 0\n255 255 255",
           R"(["000033","ff8800","#ffffff"])",
           R"({"Night":"000033","Ember 2":"ff8800","Snow":"ffffff"})",
           "rgb(0, 0, 51) rgba(255 136 0 / 50%) rgb(100%, 100%, 100%)",
           "hsl(240, 100%, 10%)\nhsla(32deg 100% 50% / 1)\nhsl(0,0%,100%)",
           "Dusk\n# me, 2024\nInk #000033\n#ff8800 ; was #ff0000\n#note\nffffff faded white",
           "https://palettes.example/000033-ff8800-ffffff",
           "https://palettes.example/palette/000033ff8800ffffff",
           R"(/* not
               #123456 */
              #face {
                --a1: #003; --b: #ff8800ff;
                --c: white;
                --d: #fff;
              }
              $b: hsl(32, 100%, 50%); // #456)",
           "background: linear-gradient(90deg, #003 0%, rgb(255,136,0) 50%, #fff 100%);",
       }) {
    Colours got;
    EXPECT_EQ(refusal([&] { got = colours_in(text, "a.hex"); }), "(accepted)") << text;
    EXPECT_TRUE(got == expected) << text;
  }
  const std::string_view riff{
      "RIFF\x1C\0\0\0PAL data\x10\0\0\0\0\3\3\0\0\0\x33\0\xFF\x88\0\0\xFF\xFF\xFF\0", 36};
  EXPECT_TRUE(colours_in(riff, "a.pal") == expected);
  EXPECT_THAT(refusal([&] { colours_in(riff.substr(0, 30), "a.pal"); }), HasSubstr("cut short"));
}

TEST(PaletteFile, AMistypedColourIsNamedWhereverItStands) {
  for (const char* slip :
       {"#ff88g0", "#ff880", "ff880", "ff88oo", "#ff88000", "#111111, #2222z2", "rgb(1, 2)"}) {
    EXPECT_THAT(refusal([&] { colours_in(fmt::format("{}\n#000", slip), "a.hex"); }),
                HasSubstr("line 1"))
        << slip;
    EXPECT_THAT(refusal([&] { colours_in(fmt::format("#000\n{}", slip), "a.txt"); }),
                HasSubstr("line 2"))
        << slip;
  }
  EXPECT_THAT(refusal([] { colours_in("#000\norange", "a.hex"); }), HasSubstr("line 2: 'orange'"));
  EXPECT_THAT(refusal([] { colours_in("255 12o 0\n0 0 0", "a.map"); }), HasSubstr("line 1"));
}

TEST(PaletteFile, RawBytesAreSixBitOnlyIfNoneExceeds63) {
  std::string bytes(768, 63);
  EXPECT_EQ(colours_in(bytes, "a.pal")[9], rgb(255, 255, 255));
  EXPECT_EQ(colours_in(bytes, "a.act")[9], rgb(63, 63, 63));
  bytes[0] = 64;
  EXPECT_EQ(colours_in(bytes, "a.pal")[9], rgb(63, 63, 63));
  EXPECT_EQ(colours_in(bytes + std::string{"\0\1\0\0", 4}, "a.act")[255], rgb(64, 63, 63));
}

TEST(PaletteFile, ALongMapIsCutAndOtherLongPalettesAreThinned) {
  std::string text;
  for (int i = 0; i <= 510; ++i) text += fmt::format("{} 0 0\n", i / 2);
  EXPECT_EQ(colours_in(text, "a.map")[255].red, 127);
  EXPECT_EQ(colours_in(text, "a.gpl")[255].red, 255);
}

TEST(PaletteFile, RefusalsNameTheFileAndTheCause) {
  const Scratch scratch;
  const auto refused = [&](const char* name, std::string_view bytes) {
    return refusal([&] { read_palette(scratch.write(name, bytes)); });
  };
  EXPECT_THAT(refused("empty.map", ""), HasSubstr("empty.map: holds no colours"));
  EXPECT_THAT(refused("big.map", std::string(kMebibyte + 1, '\n')),
              HasSubstr("big.map: larger than"));
  EXPECT_THAT(refused("slip.map", "0 0 0\n12 34\n"), HasSubstr("slip.map: line 2"));
  EXPECT_THAT(refusal([&] { read_palette(scratch / "."); }), HasSubstr("not a plain file"));
}

TEST(PaletteFile, EveryBuiltInPaletteStartsAtBlack) {
  EXPECT_GE(built_in_library().palettes.size(), 40);
  for (const PaletteRef& palette : built_in_library().palettes)
    EXPECT_EQ(palette->colours[0], Colour{}) << palette->name;
}

TEST(TableFile, IsLittleEndianAndRefusedIfShortOrWild) {
  std::string bytes(130'560, 0);
  bytes.replace(2, 2, "\xFF\xFE");
  EXPECT_EQ(parse_table(bytes, "a.tab").sources[1], 65'279);
  EXPECT_THAT(refusal([&] { parse_table(bytes.substr(1), "a.tab"); }), HasSubstr("130559 bytes"));
  bytes[1] = '\xFF';
  EXPECT_THAT(refusal([&] { parse_table(bytes, "a.tab"); }),
              HasSubstr("a.tab: entry 0 points past"));
}

}  // namespace
}  // namespace emberscope
