#include <gtest/gtest.h>

#include "support/fields.hpp"
#include "support/show.hpp"

namespace emberscope {
namespace {

/// How much of the heat changes from tick to tick.
float motion_of(std::string_view scene, const Commands& commands) {
  TestShow show{{.scene = scene, .size{256, 144}}};
  show.step(commands);
  show.run(2);
  long changed = 0;
  long total = 0;
  for (int tick = 0; tick < ticks_in(2); ++tick) {
    const Field before = show.engine.field();
    show.step();
    changed += std::transform_reduce(before.row(0), before.row(before.height()),
                                     show.engine.field().row(0), 0L, std::plus{},
                                     [](int a, int b) { return std::abs(a - b); });
    total += total_heat(before);
  }
  return real(changed) / real(total);
}

TEST(Master, BrightnessGlidesToItsShareAndLeavesTheFieldAlone) {
  TestShow usual{{.scene = "pyre"}};
  TestShow dimmed{{.scene = "pyre"}};
  const auto share_after = [&](float seconds) {
    usual.run(seconds);
    dimmed.run(seconds);
    return dimmed.brightness() / usual.brightness();
  };
  EXPECT_EQ(share_after(2), 1);
  dimmed.pending = {set("master.brightness", 0.5F)};
  EXPECT_GT(share_after(0.05F), 0.8F);
  EXPECT_NEAR(share_after(1), 0.5F, 0.03F);
  EXPECT_EQ(dimmed.engine.field(), usual.engine.field());
}

TEST(Master, SpeedAndCalmSlowEveryKindOfScene) {
  for (const std::string_view scene : {"pyre", "wormhole", "doom-psx"}) {
    const float usual = motion_of(scene, {});
    EXPECT_GT(motion_of(scene, {set("master.speed", 2.0F)}), 1.05F * usual) << scene;
    EXPECT_LT(motion_of(scene, {set("master.speed", 0.4F)}), 0.8F * usual) << scene;
    EXPECT_LT(motion_of(scene, {set("master.calm", true)}), 0.6F * usual) << scene;
  }
}

TEST(Master, ReactionScalesTheSwingOfALevelAndKeepsItsMean) {
  const auto last_two = [](float reaction) {
    Master master;
    master.follow({{.reaction = reaction}}, true);
    std::array<float, 2> bass{};
    for (int tick = 0; tick < ticks_in(20); ++tick) {
      bass[tick % 2] = master.react_to({.bass = tick % 2 == 0 ? 0.3F : 0.5F}).bass;
    }
    return bass;
  };
  EXPECT_EQ(last_two(1), (std::array{0.3F, 0.5F}));
  EXPECT_NEAR(last_two(0)[0], 0.4F, 0.01F);
  EXPECT_NEAR(last_two(0)[1], 0.4F, 0.01F);
  EXPECT_NEAR(last_two(2)[1], 0.6F, 0.01F);
}

TEST(Master, ACalmShowDissolvesSlowlyWhateverTheStyle) {
  TestShow show{{.scene = "pyre"}};
  show.step({setting_to("change.style", "cut"), set("master.calm", true)});
  show.step({scene_named("aurora")});
  show.run(2);
  EXPECT_TRUE(show.engine.pipeline().compositor().in_transition());
}

class Resting : public testing::Test {
 protected:
  void SetUp() override {
    show.music = &quiet;
    show.step({set("director.rest", 8.0F)});
    show.run(7.5F);
    lit = show.brightness();
  }

  const Clip quiet = silence(1);
  TestShow show;
  float lit = 0;
};

TEST_F(Resting, TheIdleFireDiesDownAndThenNothingBurns) {
  EXPECT_GT(lit, 0.01F);
  show.run(5.5F);
  EXPECT_FALSE(show.engine.resting());
  EXPECT_LT(show.brightness(), lit / 2);
  show.run(2);
  ASSERT_TRUE(show.engine.resting());
  EXPECT_EQ(show.brightness(), 0);
  const Field last = show.engine.field();
  show.run(1);
  EXPECT_EQ(show.engine.field(), last);
}

TEST_F(Resting, SoundATouchOrACommandWakesIt) {
  const auto wakes_with = [&](auto stir) {
    show.run(16);
    const bool rested = show.engine.resting();
    stir();
    show.run(0.1F);
    return rested && !show.engine.resting();
  };
  EXPECT_TRUE(wakes_with([&] { show.engine.wake(); }));
  EXPECT_TRUE(wakes_with([&] { show.step({Action::kStar}); }));
  EXPECT_TRUE(wakes_with([&] { show.music = &TestShow::groove(); }));
  show.run(1);
  EXPECT_GT(show.brightness(), 0.01F);
}

TEST_F(Resting, ZeroIsNever) {
  show.step({set("director.rest", 0.0F)});
  show.run(20);
  EXPECT_GT(show.brightness(), lit / 2);
}

}  // namespace
}  // namespace emberscope
