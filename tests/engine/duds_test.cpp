#include <gtest/gtest.h>

#include "support/show.hpp"

namespace emberscope {
namespace {

constexpr Size kHalfOf720{640, 360};

/// The mean over the second after `seconds`.
float brightness_after(TestShow& show, float seconds) {
  show.run(seconds);
  float sum = 0;
  for (int tick = 0; tick < kTickRate; ++tick) {
    show.step();
    sum += show.brightness();
  }
  return sum / kTickRate;
}

/// A pale ground is bright too, but has something to see on it.
bool is_dud_after(TestShow& show, float seconds) {
  show.pending.emplace_back(set("flash.limit", false));  // It takes a third of the time.
  const float brightness = brightness_after(show, seconds);
  const Picture picture = show.picture();
  const int area = picture.size.area();
  float spread = 0;
  for (int i = 0; i < 997; ++i)
    spread += std::abs(luma(picture.pixels[std::int64_t{i} * area / 997]) - brightness) / 997;
  return brightness < 0.035F ||
         (brightness > 0.6F && (!has_lit_ground(show.look()) || spread < 0.05F));
}

TEST(Duds, NoSceneIsOne) {
  ASSERT_GE(built_in_library().scenes.size(), 90);
  for (const SceneRef& scene : built_in_library().scenes) {
    TestShow show{{.scene = scene->name, .size = kHalfOf720}};
    EXPECT_FALSE(is_dud_after(show, 2.5F)) << scene->name << ' ' << show.brightness();
  }
}

TEST(Duds, AtMostOneInFiftyRecombinationsIs) {
  int duds = 0;
  for (std::uint64_t seed = 100; seed < 150; ++seed) {
    TestShow show{{.size = kHalfOf720, .seed = seed}};
    show.pending = {Action::kRandomScene, set("director.on", false)};
    duds += is_dud_after(show, 2.5F) ? 1 : 0;
  }
  EXPECT_LE(duds, 1);
}

TEST(Duds, ExposureLeavesAPaleGroundAsItIsAndBarePaperIsOne) {
  for (const bool automatic : {false, true}) {
    TestShow show{{.scene = "ink"}};
    show.step({setting_to("wave.mode", "none"), setting_to("wave2.mode", "none"),
               setting_to("drums.snare", "none"), setting_to("drums.hat", "none"),
               set("exposure.auto", automatic)});
    EXPECT_TRUE(is_dud_after(show, 3));
    EXPECT_NEAR(show.brightness(), ground_brightness(show.look()), 0.05);
  }
}

TEST(Duds, ExposureRescuesTheTooDarkAndTheTooBright) {
  const auto is_dud = [](const char* scene, float cooling, float width, bool automatic) {
    TestShow show{{.scene = scene, .size{320, 180}}};
    show.step(
        {set("flame.cooling", cooling), set("wave.width", width), set("exposure.auto", automatic)});
    return is_dud_after(show, 6);
  };
  EXPECT_TRUE(is_dud("whirlpool", 20, 0.6F, false));
  EXPECT_FALSE(is_dud("whirlpool", 20, 0.6F, true));
  EXPECT_TRUE(is_dud("whirlpool", 0, 5, false));
  EXPECT_FALSE(is_dud("whirlpool", 0, 5, true));
}

/// The pen's width, as a share of the scene's own, after spells of (mean heat, seconds).
float width_after(std::initializer_list<std::pair<float, float>> spells, float wanted = 1,
                  bool silent = false) {
  Exposure exposure;
  for (const auto& [heat, seconds] : spells) {
    for (int i = 0; i < ticks_in(seconds); ++i)
      exposure.observe(heat, 1, wanted, {.silent = silent});
  }
  AnimatedLook look;
  exposure.apply(look);
  return look.wave.pen.width / Look{}.wave.pen.width;
}

TEST(Exposure, LeavesAFieldInRangeAlone) {
  for (const float heat : {0.11F, 0.25F, 0.39F}) EXPECT_EQ(width_after({{heat, 5}}), 1);
}

TEST(Exposure, TurnsRoundWithinTwoSecondsOfColdUnlessItIsSilent) {
  EXPECT_GT(width_after({{0.7F, 3}, {0.01F, 2}}), 1.5F);
  EXPECT_LT(width_after({{0.7F, 3}, {0.01F, 2}}, 1, true), 1);
}

TEST(Exposure, GivesBackMostOfARescueOnceTheFieldIsLit) {
  EXPECT_LT(width_after({{0.02F, 1}, {0.2F, 0.5F}}) - 1, (width_after({{0.02F, 1}}) - 1) / 2);
}

TEST(Exposure, LetsAQuietPassageBeDark) {
  EXPECT_GT(width_after({{0.06F, 5}}), 1.5F);
  EXPECT_EQ(width_after({{0.06F, 5}}, 0.55F), 1);
}

TEST(Duds, ADarkPaletteIsLiftedOnlyWithAutomaticExposure) {
  const auto dim = std::make_shared<const Palette>(
      Palette{"dim", "", spread_colours(std::array{Colour{}, rgb(40, 40, 90)})});
  for (const bool automatic : {false, true}) {
    TestShow show{{.scene = "textbook"}};
    show.step({set("palette.name", dim), set("exposure.auto", automatic)});
    show.run(3);
    EXPECT_EQ(show.engine.pipeline().compositor().colours()[255].red > 40, automatic);
    EXPECT_EQ(show.brightness() > 0.07F, automatic) << show.brightness();
    EXPECT_EQ(show.engine.pipeline().compositor().colours()[0], Colour{});
  }
}

TEST(Duds, ASceneIsAsBrightAtTwiceTheSize) {
  for (const char* scene : {"pyre", "mandala", "fountain", "loom"}) {
    TestShow small{{.scene = scene, .size{1280, 720}}};
    TestShow large{{.scene = scene, .size{2560, 1440}}};
    EXPECT_NEAR(brightness_after(large, 0.5F) / brightness_after(small, 0.5F), 1, 0.15) << scene;
  }
}

}  // namespace
}  // namespace emberscope
