#include "emberscope/files/palette_file.hpp"

#include "emberscope/files/library_files.hpp"
#include "emberscope/files/table_file.hpp"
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
  EXPECT_THAT(refusal([] { read_palette("/dev/zero"); }), HasSubstr("not a plain file"));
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
