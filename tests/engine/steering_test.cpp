#include <gtest/gtest.h>

#include "support/fields.hpp"
#include "support/show.hpp"

namespace emberscope {
namespace {

std::string flame_of(const TestShow& show) {
  return std::string{flames()[show.look().flame.mode.index].entry.name};
}

/// From the middle, as a share of the way to the edges, with y downward.
Vec2 lean_of(const Field& field) {
  const Vec2 centre = centre_of_heat(field);
  return {2 * centre.x / real(field.width()) - 1, 2 * centre.y / real(field.height()) - 1};
}

TEST(Steering, EachOfTheTwelveBurnsFromTheFarSide) {
  constexpr std::array<Vec2, 4> kFarSides{{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}};
  for (const char* scene : {"pyre", "inferno", "waterfall"}) {
    for (const Heading heading : {Heading::kUp, Heading::kDown, Heading::kLeft, Heading::kRight}) {
      for (std::size_t variant = 0; variant < kFlamesPerHeading; ++variant) {
        TestShow show{{.scene = scene, .size{256, 144}}};
        show.step();
        show.step({set("flame.mode", classic_flame(heading, variant))});
        show.run(2.5F);
        EXPECT_GT(dot(lean_of(show.engine.field()), kFarSides[static_cast<std::size_t>(heading)]),
                  0.1F)
            << scene << ' ' << flame_of(show);
        EXPECT_GT(mean_heat(show.engine.field()), 3 * kColdField) << scene << ' ' << flame_of(show);
      }
    }
  }
}

TEST(Steering, TheSceneSwingsRoundWithinASecondAndWithoutAJump) {
  Look look{.flame = {.steer = true}};
  Steering steering;
  const auto facing = [&] {
    AnimatedLook animated{look};
    steering.apply(animated, {160, 90});
    return animated.facing;
  };
  look.flame.mode = classic_flame(Heading::kRight, 0);
  for (int tick = 0; tick < kTickRate; ++tick) {
    const float before = facing();
    steering.advance(look);
    EXPECT_NEAR(facing(), before, 0.015F);
  }
  EXPECT_NEAR(facing(), -0.25F, 0.005F);
}

TEST(Steering, AWayGivenAgainGoesOnToSubtleAndThenFast) {
  TestShow show;
  for (const char* expected : {"left", "left-subtle", "left-fast", "left"}) {
    show.step({Steer{Heading::kLeft}});
    EXPECT_EQ(flame_of(show), expected);
  }
  show.step({Steer{Heading::kDown}});
  EXPECT_EQ(flame_of(show), "down");
}

TEST(Steering, AFlamePickedByHandSteersAnUprightSceneThatDidNot) {
  const auto steers_after = [](std::string_view scene, std::string_view flame) {
    TestShow show{{.scene = scene}};
    show.step({set("flame.steer", false), setting_to("flame.mode", flame)});
    show.step({Step{&find_setting("flame.mode"), 1}});
    return show.look().flame.steer;
  };
  EXPECT_TRUE(steers_after("pyre", "up"));
  EXPECT_TRUE(steers_after("pyre", "blur"));
  EXPECT_FALSE(steers_after("pyre", "down")) << "its waves are written for another way";
  EXPECT_FALSE(steers_after("textbook", "up")) << "the bare rule stays bare";
}

TEST(Duds, NoPressOfTheFlameKeyLeavesOne) {
  for (const char* scene : {"pyre", "whirlpool", "vortex-ink"}) {
    TestShow show{{.scene = scene, .size{480, 270}}};
    for (std::size_t press = 0; press < flames().size(); ++press) {
      show.step({Step{&find_setting("flame.mode"), 1}});
      show.run(2.5F);
      EXPECT_GT(show.brightness(), 0.03F) << scene << ' ' << flame_of(show);
      EXPECT_LT(show.brightness(), 0.7F) << scene << ' ' << flame_of(show);
    }
  }
}

}  // namespace
}  // namespace emberscope
