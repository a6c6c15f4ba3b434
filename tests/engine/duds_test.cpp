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
    sum += show.engine.display().brightness();
  }
  return sum / kTickRate;
}

bool is_dud(float brightness) { return brightness < 0.035F || brightness > 0.6F; }

TEST(Duds, NoSceneIsOne) {
  ASSERT_GE(built_in_library().scenes.size(), 30);
  for (const SceneRef& scene : built_in_library().scenes) {
    TestShow show{{.scene = scene->name, .size = kHalfOf720}};
    const float brightness = brightness_after(show, 2.5F);
    EXPECT_FALSE(is_dud(brightness)) << scene->name << ' ' << brightness;
  }
}

TEST(Duds, AtMostOneInFiftyRecombinationsIs) {
  int duds = 0;
  for (std::uint64_t seed = 100; seed < 150; ++seed) {
    TestShow show{{.size = kHalfOf720, .seed = seed}};
    show.pending = {Action::kRandomScene, set("director.on", false)};
    duds += is_dud(brightness_after(show, 2.5F)) ? 1 : 0;
  }
  EXPECT_LE(duds, 1);
}

TEST(Duds, ExposureRescuesTheTooDarkAndTheTooBright) {
  const auto brightness = [](const char* scene, float cooling, float width, bool automatic) {
    TestShow show{{.scene = scene, .size{320, 180}}};
    show.step(
        {set("flame.cooling", cooling), set("wave.width", width), set("exposure.auto", automatic)});
    return brightness_after(show, 6);
  };
  EXPECT_TRUE(is_dud(brightness("whirlpool", 20, 0.6F, false)));
  EXPECT_FALSE(is_dud(brightness("whirlpool", 20, 0.6F, true)));
  EXPECT_TRUE(is_dud(brightness("crystal", 0, 5, false)));
  EXPECT_FALSE(is_dud(brightness("crystal", 0, 5, true)));
}

/// The pen's width, as a share of the scene's own, after a second of black that follows a glare.
float width_after_black(bool silent) {
  Exposure exposure;
  AudioFrame audio;
  audio.silent = silent;
  for (int i = 0; i < ticks_in(3); ++i) exposure.observe(0.7F, audio);
  for (int i = 0; i < ticks_in(1); ++i) exposure.observe(0.01F, audio);
  Look look;
  exposure.apply(look);
  return look.wave.pen.width / Look{}.wave.pen.width;
}

TEST(Duds, ExposureTurnsRoundWithinASecondOfBlackUnlessItIsSilent) {
  EXPECT_GT(width_after_black(false), 1.5F);
  EXPECT_LT(width_after_black(true), 1);
}

/// The same share after 0.8 s at a low brightness and then a spell well lit.
float width_after(float low_brightness, float lit_seconds) {
  Exposure exposure;
  AudioFrame audio;
  audio.silent = false;
  for (int i = 0; i < ticks_in(0.8F); ++i) exposure.observe(low_brightness, audio);
  for (int i = 0; i < ticks_in(lit_seconds); ++i) exposure.observe(0.2F, audio);
  Look look;
  exposure.apply(look);
  return look.wave.pen.width / Look{}.wave.pen.width;
}

TEST(Duds, ExposureLetsGoOnceABlackPictureIsLit) {
  constexpr float kBlack = 0.03F;
  constexpr float kMerelyDim = 0.04F;
  EXPECT_GT(width_after(kBlack, 0), 2 * width_after(kMerelyDim, 0));
  EXPECT_NEAR(width_after(kBlack, 0.5F), width_after(kMerelyDim, 0.5F), 0.1F);
}

TEST(Duds, ASceneIsAsBrightAtTwiceTheSize) {
  for (const char* scene : {"pyre", "mandala"}) {
    TestShow small{{.scene = scene, .size{1280, 720}}};
    TestShow large{{.scene = scene, .size{2560, 1440}}};
    EXPECT_NEAR(brightness_after(large, 0.5F) / brightness_after(small, 0.5F), 1, 0.1) << scene;
  }
}

}  // namespace
}  // namespace emberscope
