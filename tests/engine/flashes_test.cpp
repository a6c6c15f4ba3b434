#include <gtest/gtest.h>

#include <functional>

#include "support/show.hpp"

namespace emberscope {
namespace {

/// Counts one series of states by WCAG 2.2, apart from the limiter's own sampling and meters.
class SwingCount {
 public:
  void see(const Light& light) {
    const float level = luminance(light);
    low_ = std::min(low_, level);
    high_ = std::max(high_, level);
    const bool rose = direction_ <= 0 && level - low_ >= 0.1F;
    if (rose || (direction_ >= 0 && high_ - level >= 0.1F)) {
      direction_ = rose ? 1 : -1;
      low_ = high_ = level;
      bright_.push_back(tick_);
    }
    if ((is_red(light) || is_red(last_)) && length(tint(light) - tint(last_)) > 0.2F) {
      red_.push_back(tick_);
    }
    last_ = light;
    ++tick_;
  }

  /// The most in any second.
  float flashes() const {
    std::ptrdiff_t most = 0;
    for (const std::vector<int>& ticks : {bright_, red_}) {
      for (auto first = ticks.begin(); first != ticks.end(); ++first) {
        most = std::max(most, std::ranges::lower_bound(ticks, *first + kTickRate) - first);
      }
    }
    return real(most) / 2;
  }

 private:
  static bool is_red(const Light& c) {
    return c.red > 0.06F && c.red >= 0.8F * (c.red + c.green + c.blue);
  }

  /// CIE 1976. Black counts as white.
  static Vec2 tint(Light c) {
    if (c.red + c.green + c.blue == 0) c = {1, 1, 1};
    const float x = 0.4124F * c.red + 0.3576F * c.green + 0.1805F * c.blue;
    const float z = 0.0193F * c.red + 0.1192F * c.green + 0.9505F * c.blue;
    return Vec2{4 * x, 9 * luminance(c)} * (1 / (x + 15 * luminance(c) + 3 * z));
  }

  int tick_ = 0;
  int direction_ = 0;
  float low_ = 1;
  float high_ = 0;
  Light last_;
  std::vector<int> bright_;
  std::vector<int> red_;
};

constexpr Size kScreen{96, 54};
constexpr Colour kWhite = rgb(255, 255, 255);

/// A still field of two heats, whose colours alternate between two pairs.
struct Strobe {
  std::string_view name;
  std::function<bool(int x, int y)> is_hot;
  std::array<Colour, 2> one;
  std::array<Colour, 2> other;
  bool covers_a_quarter = true;  ///< Otherwise only the region's mean is held.
};

Command two_colours(const std::array<Colour, 2>& colours) {
  return set("palette.name",
             std::make_shared<const Palette>(Palette{"pair", "", spread_colours(colours)}));
}

struct Outcome {
  float flashes;  ///< A second, at a hot pixel or over the middle ninth of the screen.
  std::int64_t limited_ticks;
};

Outcome strobed(const Strobe& strobe, int half_period, bool limit) {
  Field field{kScreen};
  for (int i = 0; i < kScreen.area(); ++i) {
    field.row(i / 96)[i % 96] = strobe.is_hot(i % 96, i / 96) ? 255 : 0;
  }
  Engine engine{{.field = field, .library = std::make_shared<Library>(built_in_library())}};
  Commands commands{scene_named("textbook"),         setting_to("flame.mode", "none"),
                    setting_to("wave.mode", "none"), set("director.on", false),
                    set("palette.fade", 0.0F),       set("flash.limit", limit)};
  SwingCount pixel;
  SwingCount region;
  Picture picture{kScreen};
  for (int tick = 0; tick < ticks_in(2.5F); ++tick) {
    commands.push_back(two_colours(tick / half_period % 2 == 0 ? strobe.one : strobe.other));
    engine.step({}, std::exchange(commands, {}));
    engine.paint(picture.view());
    pixel.see(light_of(picture.pixels[27 * 96 + 48]));
    Light sum;
    for (int i = 0; i < 32 * 18; ++i)
      sum = sum + light_of(picture.pixels[(18 + i / 32) * 96 + 32 + i % 32]);
    region.see(sum * (1.0F / (32 * 18)));
  }
  return {std::max(strobe.covers_a_quarter ? pixel.flashes() : 0, region.flashes()),
          engine.pipeline().limited_ticks()};
}

bool everywhere(int /*x*/, int /*y*/) { return true; }

/// A rectangle around the middle.
auto patch(int width, int height) {
  return
      [=](int x, int y) { return std::abs(2 * x - 95) < width && std::abs(2 * y - 53) < height; };
}

TEST(FlashLimiter, HoldsEveryKindOfStrobeToThreeASecond) {
  const std::array<Strobe, 7> strobes{{
      {"white", everywhere, {{{}, kWhite}}, {}},
      {"a red too dim for the general rule", everywhere, {{{}, rgb(150, 0, 0)}}, {}},
      {"red and a blue as bright", everywhere, {{{}, rgb(150, 0, 0)}}, {{{}, rgb(0, 0, 245)}}},
      {"a dim patch of a third of a region", patch(20, 10), {{{}, rgb(110, 110, 110)}}, {}},
      {"a red patch", patch(20, 10), {{{}, rgb(150, 0, 0)}}, {}},
      {"a small patch that moves the mean", patch(10, 8), {{{}, kWhite}}, {}, false},
      {"a checkerboard",
       [](int x, int y) { return (x / 8 + y / 9) % 2 == 1; },
       {{{}, kWhite}},
       {{kWhite, {}}}},
  }};
  for (const Strobe& strobe : strobes) {
    EXPECT_GT(strobed(strobe, 7, false).flashes, 3) << strobe.name;
    for (const int half_period : {1, 4, 9}) {
      EXPECT_LE(strobed(strobe, half_period, true).flashes, 3) << strobe.name << ' ' << half_period;
    }
  }
}

TEST(FlashLimiter, LeavesSlowFlashesAndSmallPatchesUntouched) {
  EXPECT_EQ(strobed({"", everywhere, {{{}, kWhite}}, {}}, 20, true).limited_ticks, 0);
  EXPECT_EQ(strobed({"", patch(6, 6), {{{}, rgb(160, 160, 160)}}, {}}, 3, true).limited_ticks, 0);
}

TEST(FlashLimiter, JudgesThePictureAfterTheFinishAndTheBlackout) {
  const std::array<std::pair<Command, Command>, 3> switches{{
      {set("show.blackout", true), set("show.blackout", false)},
      {set("finish.on", true), set("finish.on", false)},
      {scene_named("textbook"), scene_named("doom-psx")},
  }};
  const auto white =
      std::make_shared<const Palette>(Palette{"white", "", spread_colours({&kWhite, 1})});
  for (const auto& [on, off] : switches) {
    const auto flashes = [&, on = on, off = off](bool limit) {
      TestShow show{{.scene = "textbook", .size = kScreen}};
      show.pending.insert(show.pending.end(),
                          {set("flash.limit", limit), setting_to("change.style", "cut")});
      std::array<SwingCount, 3> thirds;
      for (int tick = 0; tick < ticks_in(2.5F); ++tick) {
        show.step(tick / 7 % 2 == 0 ? Commands{on, set("palette.second", OptionalPalette{white}),
                                               set("palette.spread", 1.0F)}
                                    : Commands{off});
        const Picture picture = show.picture();
        for (int third = 0; third < 3; ++third) {
          Light sum;
          for (int i = 0; i < 32 * 18; ++i)
            sum = sum + light_of(picture.pixels[i / 32 * 96 + 32 * third + i % 32]);
          thirds[third].see(sum * (1.0F / (32 * 18)));
        }
      }
      return std::ranges::max(thirds, {}, &SwingCount::flashes).flashes();
    };
    EXPECT_GT(flashes(false), 3);
    EXPECT_LE(flashes(true), 3);
  }
}

TEST(FlashLimiter, OnlyEverMovesAPixelTowardsWhereItWouldBe) {
  std::array shows{TestShow{{.scene = "textbook", .size = kScreen}},
                   TestShow{{.scene = "textbook", .size = kScreen}}};
  shows[1].pending.emplace_back(set("flash.limit", false));
  Random random{1, Stream::kTest};
  Picture last{kScreen};
  for (int tick = 0; tick < ticks_in(3); ++tick) {
    const Colour cold = rgb(random.below(256), random.below(256), random.below(256));
    const Commands strobe{set("palette.fade", 0.0F),
                          two_colours({cold, tick / 5 % 2 == 0 ? kWhite : Colour{}})};
    for (TestShow& show : shows) show.step(tick % 5 == 0 ? strobe : Commands{});
    const Picture shown = shows[0].picture();
    const Picture free = shows[1].picture();
    for (int i = 0; i < kScreen.area(); i += 37) {
      const auto [least, most] = std::minmax(last.pixels[i].green, free.pixels[i].green);
      ASSERT_EQ(shown.pixels[i].green, std::clamp(shown.pixels[i].green, least, most)) << tick;
    }
    last = shown;
  }
  EXPECT_GT(shows[0].engine.pipeline().limited_ticks(), kTickRate);
}

TEST(FlashLimiter, LeavesAnOrdinaryShowAlone) {
  for (const char* scene : {"aurora", "pyre", "whirlpool", "wildfire"}) {
    TestShow show{{.scene = scene, .size{320, 180}}};
    show.run(8);
    EXPECT_LT(show.engine.pipeline().limited_ticks(), show.engine.ticks() / 100) << scene;
  }
}

}  // namespace
}  // namespace emberscope
