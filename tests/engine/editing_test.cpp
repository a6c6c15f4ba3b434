#include <gtest/gtest.h>

#include "emberscope/model/scene/recombine.hpp"
#include "support/show.hpp"

namespace emberscope {
namespace {

TEST(Editing, BackAndForwardRetraceEveryKindOfEdit) {
  TestShow show{{.scene = "silk"}};
  show.step();
  const Tie tie{&find_setting("wave.size"), {0}, 0.5F};
  std::vector<Look> looks{show.look()};
  for (const Command& edit :
       Commands{setting_to("warp.dx", "y"), SetTie{tie}, setting_to("palette.name", "#000 #f80"),
                SetTie{tie, true}, Action::kRevert}) {
    show.step({edit});
    EXPECT_TRUE(show.look() != looks.back());
    EXPECT_EQ(show.engine.show().original()->look != show.look(), show.look() != looks.front());
    looks.push_back(show.look());
  }
  EXPECT_TRUE(looks.back() == looks.front());
  for (std::size_t step = looks.size() - 1; step-- > 0;) {
    show.step({Action::kBack});
    EXPECT_TRUE(show.look() == looks[step]) << step;
  }
  for (std::size_t step = 1; step < looks.size(); ++step) {
    show.step({Action::kForward});
    EXPECT_TRUE(show.look() == looks[step]) << step;
  }
  show.step({Action::kBack});
  show.step({set("wave.heat", 0.1F)});
  EXPECT_TRUE(show.engine.apply(Action::kForward).empty());
}

TEST(Editing, TypingIsOneStepBackUntilItPauses) {
  TestShow show{{.scene = "silk"}};
  show.step();
  for (const char* text : {"1", "12", "123"}) show.step({setting_to("warp.dx", text)});
  show.run(3);
  for (const char* text : {"1234", "12345"}) show.step({setting_to("warp.dx", text)});
  for (const char* text : {"123", "0"}) {
    show.step({Action::kBack});
    EXPECT_EQ(show.look().warp.formula.x.text(), text);
  }
}

TEST(Editing, TheDirectorKeepsAwayForAsLongAsItIsAsked) {
  TestShow show{{.size = kSmallestField}};
  for (int second = 0; second < 70; ++second) {
    show.engine.apply(Action::kKeepScene);
    show.run(1);
  }
  EXPECT_EQ(show.engine.log().scenes.size(), 1);
  show.run(50);
  EXPECT_GT(show.engine.log().scenes.size(), 1);
}

TEST(Editing, TiesAreTheSameInWhateverOrderTheyAreMade) {
  const Tie first{&find_setting("wave.x"), {1}, 1};
  const Tie second{&find_setting("flame.cooling"), {2}, 2};
  const Tie passing{&find_setting("wave.x"), {0}, 3};
  Ties one;
  Ties other;
  for (const Tie& tie : {first, passing, second}) one.add(tie);
  one.remove(passing);
  for (const Tie& tie : {second, first, first}) other.add(tie);
  EXPECT_TRUE(one == other);
}

TEST(Editing, ARenamedSceneKeepsItsStarItsSlotsAndItsPlaceBehind) {
  TestShow show{{.scene = "pyre"}};
  show.step({Action::kStar, Store{2}});
  show.step({SceneRenamed{"pyre", "blaze"}});
  EXPECT_EQ(show.engine.scenes().ratings(), (Ratings{{"blaze", Rating::kStarred}}));
  for (const SceneRef& scene :
       {show.engine.show().edited_scene(), show.engine.scenes().slots()[2]}) {
    EXPECT_EQ(scene->name, "blaze");
    EXPECT_EQ(scene->look.back.scene.name, "blaze");
  }
}

TEST(Editing, EachVariationOfAnySceneDiffersAndKeepsTheRest) {
  Random random{1, Stream::kTest};
  for (const SceneRef& scene : built_in_library().scenes) {
    for (int kind = 0; kind < 4; ++kind) {
      const Look look = mutate(*scene, kind, built_in_library(), random).look;
      EXPECT_TRUE(look != scene->look) << scene->name << ' ' << kind;
      EXPECT_EQ(look.palette == scene->look.palette, kind != 0) << scene->name << ' ' << kind;
    }
  }
}

}  // namespace
}  // namespace emberscope
