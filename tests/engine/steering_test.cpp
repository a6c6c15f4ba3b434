#include <gtest/gtest.h>

#include "emberscope/stages/light.hpp"
#include "emberscope/stages/mirror.hpp"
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
      for (const Burn burn : {Burn::kPlain, Burn::kSubtle, Burn::kFast}) {
        TestShow show{{.scene = scene, .size{256, 144}}};
        show.step();
        show.step({set("flame.mode", classic_flame(heading, burn))});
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
  look.flame.mode = classic_flame(Heading::kRight, Burn::kPlain);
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

/// The spread of the picture's lightness, over a second.
float detail_of(TestShow& show) {
  constexpr int kLooks = 6;
  float detail = 0;
  for (int look = 0; look < kLooks; ++look) {
    show.run(1.0F / kLooks);
    const Picture picture = show.picture();
    float sum = 0;
    float squares = 0;
    int count = 0;
    for (std::size_t i = 0; i < picture.pixels.size(); i += 7, ++count) {
      const float light = luma(picture.pixels[i]);
      sum += light;
      squares += light * light;
    }
    detail += std::sqrt(squares / real(count) - sum * sum / real(count * count)) / kLooks;
  }
  return detail;
}

/// Each way is tried on a copy of the same show.
void expect_every_way_to_keep_detail(TestShow& show, std::span<const Heading> ways) {
  show.pending.emplace_back(set("flash.limit", false));  // It takes a third of the time.
  show.run(1.5F);
  const float before = detail_of(show);
  const Engine start = show.engine;
  for (const Heading way : ways) {
    show.engine = start;
    show.step({Steer{way}});
    show.run(2.5F);
    EXPECT_GT(detail_of(show), std::max(0.5F * before, 0.05F))
        << show.engine.scene().name << ' ' << flame_of(show);
  }
}

constexpr std::array kWays{Heading::kUp, Heading::kDown, Heading::kLeft, Heading::kRight};

TEST(Adapting, EveryMirroredSceneKeepsItsDetailEachWayAndEveryOtherOneWay) {
  std::size_t next = 0;
  for (const SceneRef& scene : built_in_library().scenes) {
    if (scene->role == Role::kStudy) continue;
    TestShow show{{.scene = scene->name, .size{192, 108}}};
    expect_every_way_to_keep_detail(show, scene->look.mirror != kNone
                                              ? std::span<const Heading>{kWays}
                                              : std::span{kWays}.subspan(next++ % 4, 1));
  }
}

TEST(Adapting, SoDoRecombinations) {
  for (std::uint64_t seed = 1; seed <= 16; ++seed) {
    TestShow show{{.size{192, 108}, .seed = seed}};
    show.pending = {Action::kRandomScene, set("director.on", false)};
    expect_every_way_to_keep_detail(show, std::span{kWays}.subspan(seed % 4, 1));
  }
}

TEST(Adapting, InkLastsThroughMusicWithNoBeat) {
  const Clip drone = hiss(8, 0.2);
  for (const char* scene : {"ink", "marbling", "vortex-ink"}) {
    for (const Heading way : kWays) {
      TestShow show{{.scene = scene, .size{192, 108}}};
      show.music = &drone;
      show.step({Steer{way}});
      show.run(4);
      EXPECT_GT(detail_of(show), 0.05F) << scene << ' ' << flame_of(show);
    }
  }
}

TEST(Adapting, EveryMirrorFindsHeatWhereverThatIs) {
  for (std::size_t mirror = 0; mirror < mirrors().size(); ++mirror) {
    if (mirrors()[mirror].detail == nullptr) continue;
    for (const Vec2 place :
         {Vec2{20, 12}, Vec2{80, 12}, Vec2{140, 12}, Vec2{20, 78}, Vec2{140, 78}}) {
      Field field{{160, 90}};
      draw(field, {mix(place, {80, 45}, 0.2F), place, 11});
      AnimatedLook look;
      look.mirror = {mirror};
      look.adapted = true;
      MirrorFader fader;
      MirrorFader::Reflection room{field.size()};
      for (int tick = 0; tick < ticks_in(1.5F); ++tick) fader.advance(field, look, 0);
      EXPECT_GT(total_heat(fader.reflect(field, room)), total_heat(field) / 4)
          << mirrors()[mirror].entry.name << ' ' << place.x << ' ' << place.y;
    }
  }
}

TEST(Adapting, ComesWithAnotherFlameAndGoesWithTheScenesOwn) {
  TestShow show{{.scene = "silk"}};
  show.step({Steer{Heading::kLeft}});
  EXPECT_TRUE(show.look().flame.adapt);
  show.step({setting_to("flame.mode", "fade")});
  EXPECT_TRUE(show.look() == show.engine.scene().look);
}

TEST(Adapting, AGroundIsLitFromTheEdgeThatTheFlameComesFrom) {
  const auto top_over_bottom = [](Heading heading) {
    TestShow show{{.scene = "silk"}};
    show.step(
        {setting_to("ground.mode", "plain"), setting_to("wave.mode", "none"), Steer{heading}});
    show.run(2);
    const Picture picture = show.picture();
    return luma(picture.row(0)[0]) / luma(picture.row(picture.size.height - 1)[0]);
  };
  EXPECT_LT(top_over_bottom(Heading::kUp), 0.7F);
  EXPECT_GT(top_over_bottom(Heading::kDown), 1.4F);
}

TEST(Adapting, CopiesLeanWhereAQuarterTurnWouldLoseThem) {
  for (const char* scene : {"julia", "fern"}) {
    TestShow show{{.scene = scene, .size{256, 144}}};
    show.run(2);
    const float upright = show.brightness();
    show.step({Steer{Heading::kLeft}});
    show.run(3);
    EXPECT_GT(show.brightness(), 0.5F * upright) << scene;
  }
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
