#include "emberscope/files/saved/lights_file.hpp"

#include <gmock/gmock.h>

#include "emberscope/files/saved/phone_key_file.hpp"
#include "support/refusal.hpp"
#include "support/scratch.hpp"

namespace emberscope {
namespace {

RoomLights lights_of_format_1() {
  return {{.address = parse_light_address("wled-shelf.local"),
           .name = "Shelf",
           .serial = "a0b1c2d3e4f5",
           .layout = LedLayout::kEdge,
           .count = 144,
           .start = Corner::kBottomRight,
           .vertical = true,
           .brightness = 0.35F,
           .delay = 120},
          {.address = {LightProtocol::kSacn, {"192.0.2.7", 5600}, 3},
           .on = false,
           .layout = LedLayout::kSerpentine,
           .count = 256,
           .columns = 32}};
}

TEST(LightsFile, OneOfTheFirstFormatOpensWhole) {
  EXPECT_EQ(read_lights(SOURCE_DIR "/tests/fixtures/format-1/room/lights.toml"),
            lights_of_format_1());
  EXPECT_EQ(read_phone_key(SOURCE_DIR "/tests/fixtures/format-1/room/phone-key.toml"),
            "000102030405060708090a0b0c0d0e0f");
}

TEST(LightsFile, AnAddressIsTakenAsPeopleTypeIt) {
  for (const auto& [typed, meant] : std::initializer_list<std::pair<const char*, const char*>>{
           {" 192.0.2.7 ", "ddp://192.0.2.7"},
           {"DDP://WLED.local:4048/", "ddp://wled.local"},
           {"http://wled.local:80/settings", "ddp://wled.local"},
           {"[2001:db8::1]:99", "ddp://[2001:db8::1]:99"},
           {"sACN://desk:5568/12", "sacn://desk/12"}})
    EXPECT_EQ(to_text(parse_light_address(typed)), meant);
  for (const char* typed :
       {"", "ddp://", "a b", "host:0", "host/1", "sacn://desk", "sacn://desk/64000", "ftp://host"})
    EXPECT_THROW(parse_light_address(typed), Error) << typed;
}

TEST(LightsFile, AFaultIsNamedWithItsLine) {
  const std::string one = "[[light]]\naddress = 'sacn://desk/1'\ncount = 171\n";
  for (const auto& [text, cause] : std::initializer_list<std::pair<std::string, const char*>>{
           {one + "layuot = 'edge'", "lights.toml:4: "},
           {one + "delay = 1001", "delay: takes 0 to 1000"},
           {"[[light]]\ncount = 1", "lights.toml:1: this light has no address"},
           {"[[light]]\naddress = 'strip'", "has no count"},
           {"[light]\naddress = 'strip'", "[[light]]"},
           {one + "[[light]]\naddress = 'sacn://desk/2'\ncount = 1", "two lights"},
           {"format = 2", "newer"}}) {
    const std::string& bytes = text;
    EXPECT_THAT(refusal([&] { parse_lights(bytes, "lights.toml"); }), testing::HasSubstr(cause));
  }
}

TEST(LightsFile, SavingKeepsCommentsAndReadsBackAfterAnyEdit) {
  const Scratch scratch;
  const Path file =
      scratch.write("lights.toml",
                    "# The hall\r\n[[Light]]  # left\r\nAddress = 'a'\r\ncount = 5 # cut\r\n\r\n"
                    "# The bar\r\n[[Light]]\r\naddress = 'b'\r\nCOUNT = 6");
  RoomLights lights = read_lights(file);
  const auto save = [&] {
    store_lights(file, lights);
    EXPECT_EQ(read_lights(file), lights);
    for (const char* comment : {"# The hall", "# cut", "# The bar"})
      EXPECT_THAT(read_file(file, kMebibyte), testing::HasSubstr(comment));
  };
  lights[0].count = 50;
  lights[1].name = "\"quoted\"\n[[light]]";
  save();
  std::ranges::copy(lights_of_format_1(), std::back_inserter(lights));
  save();
  for (const int place : {2, 0, 1, 0}) {
    lights.erase(lights.begin() + place);
    save();
  }
}

TEST(LightsFile, OneThatCannotBeReadIsNotWrittenOver) {
  const Scratch scratch;
  const Path file = scratch.write("lights.toml", "[[light]]\nadress = 'mine'\n");
  EXPECT_THROW(store_lights(file, lights_of_format_1()), Error);
  EXPECT_EQ(read_file(file, kMebibyte), "[[light]]\nadress = 'mine'\n");
}

}  // namespace
}  // namespace emberscope
