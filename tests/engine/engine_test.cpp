#include <gtest/gtest.h>

#include "emberscope/stages/processor.hpp"
#include "support/fields.hpp"
#include "support/show.hpp"

namespace emberscope {
namespace {

Field field_after(const ShowPlan& plan, float seconds) {
  TestShow show{plan};
  show.run(seconds);
  return show.engine.field();
}

TEST(Engine, SameInputsPaintTheSamePixels) {
  const Field first = field_after({.scene = "bonfire", .seed = 7}, 1);
  EXPECT_EQ(first, field_after({.scene = "bonfire", .seed = 7}, 1));
  EXPECT_NE(first, field_after({.scene = "bonfire", .seed = 8}, 1));
  EXPECT_GT(total_heat(first), 0) << "two black screens prove nothing";
}

TEST(Engine, TheNumberOfThreadsChangesNoPixel) {
  const auto picture_with = [](int threads, const char* scene) {
    TestShow show{{.scene = scene, .size{2301, 1111}}};
    std::vector<Colour> pixels;
    with_threads(threads, [&] {
      show.run(0.1F);
      // In a transition, so that both scenes are drawn at once.
      show.engine.apply(setting_to("change.style", "fade"));
      show.engine.apply(ShowScene{built_in_library().scene("impasto")});
      show.run(0.1F);
      EXPECT_TRUE(show.engine.pipeline().compositor().in_transition());
      pixels = show.picture().pixels;
    });
    EXPECT_GT(total_heat(show.engine.field()), 0);
    return pixels;
  };
  for (const char* scene : {"mandala", "necklace", "wormhole"})
    EXPECT_TRUE(picture_with(1, scene) == picture_with(2, scene)) << scene;
}

TEST(Engine, NothingOfTheDisplayChangesTheFieldOfAnyScene) {
  const Commands display{setting_to("mirror.mode", "kaleido-6"),
                         setting_to("palette.name", "ultraviolet"),
                         setting_to("palette.second", "grey"),
                         set("palette.spread", 1.0F),
                         set("palette.pulse", 1.0F),
                         set("finish.glow", 2.0F),
                         set("finish.relief", 2.0F),
                         setting_to("back.scene", "sun"),
                         set("show.blackout", true)};
  for (const SceneRef& scene : built_in_library().scenes) {
    const auto field_with = [&](const Commands& commands) {
      TestShow show{{.scene = scene->name, .size{96, 54}}};
      // Far too cold, so that the exposure is at work.
      show.pending.emplace_back(set("flame.cooling", 12.0F));
      show.step(commands);
      show.run(1.5F);
      return show.engine.field();
    };
    const Field plain = field_with({set("finish.on", false), set("flash.limit", false)});
    EXPECT_EQ(field_with(display), plain) << scene->name;
    EXPECT_GT(total_heat(plain), 0) << scene->name;
  }
}

TEST(Engine, NeitherANewSceneNorANewSizeClearsTheField) {
  TestShow show{{.scene = "pyre"}};
  show.run(2);
  const float heat = real(total_heat(show.engine.field()));
  show.step({scene_named("aurora")});
  EXPECT_GT(real(total_heat(show.engine.field())), 0.85F * heat);
  show.engine.resize({320, 180});
  EXPECT_GT(real(total_heat(show.engine.field())), 0.85F * 4 * heat);
}

TEST(Engine, APaletteFadesForAsLongAsItIsTold) {
  TestShow show{{.scene = "textbook"}};
  show.step({setting_to("palette.name", "grey"), set("palette.fade", 1.0F)});
  EXPECT_EQ(show.engine.pipeline().compositor().colours()[128], rgb(128, 128, 128))
      << "the first tick has nothing to fade from";
  show.pending = {setting_to("palette.name", "blue")};
  show.run(0.5F);
  const Colour blue = show.look().palette.name->colours[128];
  EXPECT_NEAR(show.engine.pipeline().compositor().colours()[128].red, (128.0 + blue.red) / 2, 3);
  show.run(0.6F);
  EXPECT_EQ(show.engine.pipeline().compositor().colours()[128], blue);
}

TEST(Engine, BackWalksThroughExactlyWhatWasShown) {
  TestShow show;
  show.step();
  std::vector<Look> shown;
  for (const Command& command : Commands{Action::kRandomScene, Step{&find_setting("warp.mode"), 1},
                                         Action::kRandomPalette, Action::kNextScene}) {
    shown.push_back(show.look());
    show.step({command});
  }
  shown.push_back(show.look());
  for (const float size : {2.0F, 2.1F, 2.2F}) show.step({set("wave.size", size)});
  for (; !shown.empty(); shown.pop_back()) {
    show.step({Action::kBack});
    EXPECT_TRUE(show.look() == shown.back()) << shown.size();
  }
}

TEST(Engine, ARandomSceneHasANameThatBringsItBackAndTakesAStarOrABan) {
  TestShow show;
  show.step({Action::kRandomScene, Action::kStar});
  const Scene drawn = show.engine.scene();
  EXPECT_EQ(show.engine.scenes().ratings(), (Ratings{{drawn.name, Rating::kStarred}}));
  show.step(
      {Action::kRandomScene, Action::kBan, set("director.favourites", true), Action::kNextScene});
  EXPECT_EQ(show.engine.scene(), drawn);
  TestShow another{{.scene = drawn.name, .seed = 2}};
  another.step();
  EXPECT_EQ(another.engine.scene(), drawn);
}

TEST(Engine, ASlotHoldsChangesMadeByHand) {
  TestShow show;
  show.step({setting_to("wave.mode", "cube"), Store{4, nullptr}});
  const Look stored = show.look();
  show.step({Action::kNextScene, Recall{5}});
  EXPECT_FALSE(show.look() == stored);
  show.step({Recall{4}});
  EXPECT_TRUE(show.look() == stored);
}

TEST(Engine, ATieMovesThePictureButNotTheSetting) {
  auto scene = std::make_shared<Scene>(*built_in_library().scene("textbook"));
  scene->look.ties.add({&find_setting("wave.y"), signal_named("loudness"), 1.5F});
  TestShow show{{.scene = "textbook"}};
  show.pending.emplace_back(ShowScene{scene});
  show.run(1);
  EXPECT_LT(centre_of_heat(show.engine.field()).y,
            centre_of_heat(field_after({.scene = "textbook"}, 1)).y - 5);
  EXPECT_EQ(show.look().wave.pen.y, scene->look.wave.pen.y);
}

TEST(Engine, BlackoutIsBlackWhileTheFireBurnsOn) {
  TestShow show;
  show.step({set("show.blackout", true)});
  show.run(0.5F);
  EXPECT_EQ(std::ranges::count(show.picture().pixels, Colour{}), 160 * 90);
  EXPECT_GT(total_heat(show.engine.field()), 0);
}

TEST(Engine, AStampIsHeldToBeReadAndThenBurnsAway) {
  TestShow show{{.scene = "textbook"}};
  const auto stamp =
      std::make_shared<const Stamp>(make_stamp("block", filled({60, 30}, 255), 0.4F, 2));
  show.step({setting_to("wave.mode", "none"), set("message.image", stamp)});
  show.run(2);
  EXPECT_GT(show.picture().pixels[45 * 160 + 80].blue, 200);
  show.run(4);
  EXPECT_EQ(show.brightness(), 0);
}

TEST(Engine, TheLastOfEightHoursIsAsPreciseAsTheFirst) {
  WaveStage waves{1};
  Planes planes{Field{kSmallestField}};
  const AudioFrame silence;
  const SignalSource source{silence, 0, 1};
  AnimatedLook nothing;
  nothing.pace = kTickRate;
  for (int second = 0; second < 8 * 3600; ++second) waves.draw(planes, nullptr, nothing, source);
  const float before = waves.time();
  waves.draw(planes, nullptr, {}, source);
  EXPECT_NEAR(waves.time() - before, kTickSeconds, 1e-4);
}

}  // namespace
}  // namespace emberscope
