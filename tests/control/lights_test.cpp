#include <gmock/gmock.h>

#include <set>

#include "emberscope/base/random.hpp"
#include "emberscope/base/tick.hpp"
#include "emberscope/base/worker.hpp"
#include "emberscope/control/lights/led_colours.hpp"
#include "emberscope/control/lights/led_packets.hpp"
#include "emberscope/control/lights/light_search.hpp"
#include "emberscope/control/network/http.hpp"
#include "emberscope/platform/udp_socket.hpp"

namespace emberscope {
namespace {

template <typename Paint>
SmallPicture small_picture(Paint paint) {
  Picture picture{{64, 36}};
  for (int y = 0; y < 36; ++y) {
    for (int x = 0; x < 64; ++x) picture.row(y)[x] = paint(x, y);
  }
  return {picture, 32};
}

LedLevels settled_leds(const RoomLight& light, const SmallPicture& picture, float gain = 1) {
  LedColours colours;
  for (int tick = 0; tick < ticks_in(20); tick += 2)
    colours.from_picture(light, picture, gain, tick);
  return colours.from_picture(light, picture, gain, ticks_in(20));
}

/// A letter an LED, on a picture whose quarters are red and green above, and blue and yellow below.
std::string quarters_seen(const RoomLight& light) {
  const SmallPicture quarters = small_picture([](int x, int y) {
    const bool left = x < 32;
    return y < 18 ? rgb(left ? 255 : 0, left ? 0 : 255, 0)
           : left ? rgb(0, 0, 255)
                  : rgb(255, 255, 0);
  });
  std::string letters;
  for (const auto [red, green, blue] : settled_leds(light, quarters))
    letters += blue > 200 ? 'b' : red > 200 && green > 200 ? 'y' : red > 200 ? 'r' : 'g';
  return letters;
}

TEST(Leds, EachLayoutRunsFromItsCorner) {
  using enum LedLayout;
  using enum Corner;
  EXPECT_EQ(quarters_seen({.count = 4}), "bbyy");
  EXPECT_EQ(quarters_seen({.count = 4, .start = kTopRight}), "yybb");
  EXPECT_EQ(quarters_seen({.layout = kEdge, .count = 12}), "rrgggyyybbbr");
  EXPECT_EQ(quarters_seen({.layout = kEdge, .count = 12, .start = kBottomLeft, .vertical = true}),
            "brrrgggyyybb");
  EXPECT_EQ(quarters_seen({.layout = kMatrix, .count = 8, .columns = 4}), "rrggbbyy");
  EXPECT_EQ(quarters_seen({.layout = kSerpentine, .count = 8, .columns = 4}), "rrggyybb");
  EXPECT_EQ(quarters_seen({.layout = kSerpentine,
                           .count = 8,
                           .columns = 4,
                           .start = kBottomRight,
                           .vertical = true}),
            "yggybrrb");
}

TEST(Leds, EveryLedOfAnyMatrixHasAPlaceOfItsOwn) {
  Random random{1, Stream::kSampling};
  for (int trial = 0; trial < 100; ++trial) {
    const RoomLight light{.layout = trial % 2 == 0 ? LedLayout::kMatrix : LedLayout::kSerpentine,
                          .count = 1 + random.below(90),
                          .columns = 1 + random.below(20),
                          .start = Corner(random.below(4)),
                          .vertical = random.below(2) == 0};
    std::set<std::pair<float, float>> centres;
    for (const auto& [centre, size, inward] : led_places(light)) {
      ASSERT_TRUE(centre.x > 0 && centre.x < 1 && centre.y > 0 && centre.y < 1) << trial;
      centres.emplace(centre.x, centre.y);
    }
    ASSERT_EQ(centres.size(), light.count) << trial;
  }
}

TEST(Leds, TheyAreGivenTheMeanOfLinearLight) {
  // Full white on the left leaves nothing to lift.
  const LedLevels leds = settled_leds(
      {.layout = LedLayout::kMatrix, .count = 4, .columns = 4}, small_picture([](int x, int /*y*/) {
        const int level = x < 16 ? 255 : x < 32 ? x % 2 * 255 : x < 48 ? 128 : 0;
        return rgb(level, level, level);
      }));
  EXPECT_NEAR(leds[1].green, 128, 1);
  EXPECT_NEAR(leds[2].green, 55, 1);
  EXPECT_EQ(leds[3], LedLevel{});
}

TEST(Leds, ASmallFigureOnBlackLightsAWholeStripInItsColour) {
  const SmallPicture figure = small_picture(
      [](int x, int y) { return std::hypot(x - 32, y - 18) < 7 ? rgb(0, 90, 220) : Colour{}; });
  for (const LedLayout layout : {LedLayout::kBottom, LedLayout::kEdge, LedLayout::kLamp}) {
    const LedLevels leds = settled_leds({.layout = layout}, figure);
    EXPECT_GT(std::ranges::max(leds, {}, &LedLevel::blue).blue, 100);
    EXPECT_GT(std::ranges::min(leds, {}, &LedLevel::blue).blue, 0);
    EXPECT_EQ(std::ranges::max(leds, {}, &LedLevel::red).red, 0);
  }
}

TEST(Leds, TheLiftDoesNotUndoTheHostsDimming) {
  const auto lamp = [](int level, float gain, float brightness) {
    return settled_leds({.layout = LedLayout::kLamp, .count = 1, .brightness = brightness},
                        small_picture([&](int, int) { return rgb(level, 0, 0); }), gain)[0]
        .red;
  };
  EXPECT_EQ(lamp(255, 1, 1), 255);
  EXPECT_NEAR(lamp(128, 0.5F, 1), 55, 2);
  EXPECT_EQ(lamp(255, 1, 0.2F), 51);
  EXPECT_EQ(lamp(0, 0, 1), 0);
}

/// The most rises by a tenth, each after such a fall, within any second of thirty levels.
int most_led_flashes(const std::vector<float>& levels) {
  std::vector<int> rises;
  bool risen = false;
  float extreme = 0;
  for (int at = 0; at < std::ssize(levels); ++at) {
    const float onward = risen ? levels[at] - extreme : extreme - levels[at];
    if (onward > 0 || -onward >= 25.5F) extreme = levels[at];
    if (-onward < 25.5F) continue;
    risen = !risen;
    if (risen) rises.push_back(at);
  }
  std::ptrdiff_t most = 0;
  for (auto rise = rises.begin(); rise != rises.end(); ++rise)
    most = std::max(most, std::ranges::lower_bound(rises, *rise + 30) - rise);
  return static_cast<int>(most);
}

TEST(Leds, NeitherOneNorAllFlashMoreThanThreeTimesASecond) {
  constexpr int kLeds = 12;
  Random random{2, Stream::kSampling};
  for (int trial = 0; trial < 24; ++trial) {
    // Groups of LEDs that strobe in one colour, each in its own turn.
    const int period = 2 + random.below(12);
    const int groups = 1 + random.below(4);
    const auto channel = std::array{&LedLevel::red, &LedLevel::green, &LedLevel::blue}[trial % 3];
    LedFlashGuard guard;
    std::array<std::vector<float>, kLeds + 1> seen;
    for (int frame = 0; frame < 120; ++frame) {
      LedLevels wanted(kLeds);
      for (int led = 0; led < kLeds; ++led)
        wanted[led].*channel = (frame + led % groups * period / groups) % period == 0 ? 255 : 0;
      const LedLevels& shown = guard.admit(wanted, std::int64_t{2} * frame);
      seen[kLeds].push_back(0);
      for (int led = 0; led < kLeds; ++led)
        seen[kLeds].back() += seen[led].emplace_back(shown[led].*channel) / kLeds;
    }
    for (const std::vector<float>& levels : seen) ASSERT_LE(most_led_flashes(levels), 3) << trial;
    EXPECT_GT(most_led_flashes(seen[0]), 0) << trial;
  }
}

TEST(Leds, TwoBeatsASecondPassTheGuardUnchanged) {
  LedFlashGuard guard;
  for (int tick = 0; tick < 600; tick += 2) {
    const auto level = static_cast<std::uint8_t>(255 - tick % 30 * 8);
    const LedLevels wanted(5, {level, static_cast<std::uint8_t>(level / 2), 0});
    ASSERT_EQ(guard.admit(wanted, tick), wanted) << tick;
  }
}

TEST(LedPackets, DdpIsSplitAt480AndShownAfterTheLast) {
  LedPackets stream{{}};
  LedLevels levels(600);
  levels[480] = {1, 2, 3};
  for (int picture = 0; picture < 31; ++picture) {
    const std::vector<std::string> packets = stream.showing(levels);
    const auto sequence = static_cast<char>(picture % 15 + 1);
    ASSERT_THAT(packets, testing::ElementsAre(testing::SizeIs(1450), testing::SizeIs(370)));
    ASSERT_EQ(packets[0].substr(0, 10),
              (std::string{0x40, sequence, 0x0B, 1, 0, 0, 0, 0, 5, '\xA0'}));
    ASSERT_EQ(packets[1].substr(0, 13),
              (std::string{0x41, sequence, 0x0B, 1, 0, 0, 5, '\xA0', 1, 0x68, 1, 2, 3}));
  }
}

TEST(LightSearch, ADeviceThatAnswersIsSetUpAsItDescribesItself) {
  const platform::UdpSocket responder{{"127.0.0.1", 0}};
  const Worker device{[responder](const std::stop_token& stop) {
    std::array<char, 512> buffer{};
    while (rest(stop, std::chrono::milliseconds{1})) {
      const auto question = responder.receive(buffer);
      if (!question) continue;
      const std::string_view bytes{question->bytes.data(), question->bytes.size()};
      if (bytes.size() == 34 && bytes.substr(12, 17) == "\5_wled\4_tcp\5local")
        responder.send_to(question->sender, bytes);
    }
  }};
  const HttpServer web{
      std::array{Endpoint{"127.0.0.1", 0}}, [](const HttpRequest& request) {
        return HttpReply{.body = request.path != "/json/info" ? "" : R"({"name": "Küche",
                           "mac": "a0b1", "leds": {"count": 256, "matrix": {"w": 32, "h": 8}}})"};
      }};
  const LightSearch search{
      {"127.0.0.1", responder.port()}, web.port(), std::chrono::milliseconds{900}};
  EXPECT_EQ(find_lights({{"loopback", "127.0.0.1"}}, search),
            (RoomLights{{.address = parse_light_address("127.0.0.1"),
                         .name = "Küche",
                         .serial = "a0b1",
                         .layout = LedLayout::kMatrix,
                         .count = 256,
                         .columns = 32}}));
}

TEST(LightSearch, WhateverElseAnswersIsNoLight) {
  for (const char* json : {"", "<html>", "[]", R"({"leds": 5})", R"({"leds": {"count": -1e99}})"})
    EXPECT_EQ(light_described_by(json, "host"), std::nullopt) << json;
  EXPECT_EQ(light_described_by(R"({"leds": {"count": 1e99}})", "host").value_or(RoomLight{}).count,
            RoomLight::kMostLeds);
}

}  // namespace
}  // namespace emberscope
