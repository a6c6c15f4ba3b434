#include <gmock/gmock.h>

#include "emberscope/engine/planning/plan_edit.hpp"
#include "emberscope/engine/planning/planner.hpp"
#include "emberscope/files/library/set_list_file.hpp"
#include "support/artworks.hpp"
#include "support/show.hpp"
#include "support/songs.hpp"

namespace emberscope {
namespace {

constexpr std::string_view kPopForm = "IIVVUUCCVVCCQQCCEE";  // Each section is 16 seconds.

/// A show that follows a song's plan, and draws nothing.
class PlannedShow {
 public:
  explicit PlannedShow(KnownSong song, std::uint64_t seed = 1)
      : planner(std::move(song)), show_({.size = kSmallestField, .seed = seed}) {}

  void ask(const Commands& commands) {
    for (const Command& command : commands) show_.visualizer.apply(command);
  }
  void run_to(double seconds) {
    while (tick_ < tick_at(seconds)) {
      const double end = static_cast<double>(++tick_) / kTickRate;
      show_.visualizer.follow_song(planner.song().map, plan(), end);
      show_.visualizer.skip({}, {});
    }
  }
  void seek(double seconds) { tick_ = tick_at(seconds); }
  const PlanRef& plan() { return planner.plan(engine(), static_cast<double>(tick_) / kTickRate); }
  const Engine& engine() const { return show_.engine; }
  const std::string& scene() const { return engine().scene().name; }
  const std::string& planned_at(double seconds) {
    return plan()->blocks[plan()->block_at(tick_at(seconds))].shown.scene->name;
  }
  void edit(const PlanEdit& edit, std::uint64_t take = 1) {
    planner.keep(edited(*plan(), edit), take);
  }

  Planner planner;

 private:
  TestShow show_;
  std::int64_t tick_ = 0;
};

Command set_list_of(const std::string& text) {
  return set("director.set",
             std::make_shared<const SetList>(parse_set_list(text, "a.toml", {built_in_library()})));
}

TEST(Plans, AChorusComesBackWithItsSceneAndIsLargestTheLastTime) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    PlannedShow show{{song_of(kPopForm)}, seed};
    const std::vector<PlanBlock>& blocks = show.plan()->blocks;
    ASSERT_EQ(blocks.size(), 9);
    const auto shown = [&](int block) { return blocks[block].shown; };
    EXPECT_TRUE(shown(3).scene == shown(5).scene && shown(5).scene == shown(7).scene);
    EXPECT_TRUE(shown(3).size < shown(5).size && shown(5).size < shown(7).size);
    EXPECT_EQ(shown(1).scene, shown(4).scene);
    EXPECT_NE(shown(1).scene, shown(3).scene);
    for (const int quiet : {0, 6, 8})
      EXPECT_LT(shown(quiet).scene->energy() + 0.15F, shown(3).scene->energy()) << seed;
  }
}

TEST(Plans, AnySongsScenesHaveTheirStayAndTheirTransitionsEndOnBarLines) {
  Random random{1, Stream::kTest};
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    const SongMapRef song = any_song(random);
    PlannedShow show{{song}, seed};
    const float stay = random.between(2, 30);
    show.ask({set("director.stay", stay), set("director.wildness", random.unit())});
    const Plan& plan = *show.plan();
    EXPECT_EQ(plan.blocks.front().first_tick, 0);
    for (std::size_t own = 1; own < plan.blocks.size(); ++own) {
      const PlanBlock& block = plan.blocks[own];
      EXPECT_EQ(block.start, song->nearest_bar(block.start));
      EXPECT_GE(block.start, 0.7 * stay);
      EXPECT_GE(plan.end_of(own) + 0.1 - block.start, stay);
      EXPECT_NE(block.shown.scene, plan.blocks[own - 1].shown.scene);
      const double beats = static_cast<double>(tick_at(block.start) - block.first_tick) /
                           kTickRate / song->beats[1].seconds;
      if (stay > 8) {
        EXPECT_NEAR(beats, beats_of(block.shown.style), 0.1);
      }
    }
  }
}

TEST(Plans, AChorusShorterThanTheStayStillHasItsOwnSceneEachTime) {
  const SongMapRef song = song_of("VVVVCVVVVCVVVV");
  PlannedShow show{{song}};
  show.ask({set("director.stay", real(song->sections[1].end - song->sections[1].start) + 1)});
  const std::vector<PlanBlock>& blocks = show.plan()->blocks;
  std::vector<SceneRef> choruses;
  for (const PlanBlock& block : blocks) {
    if (block.start == song->sections[1].start || block.start == song->sections[3].start)
      choruses.push_back(block.shown.scene);
  }
  ASSERT_EQ(choruses.size(), 2);
  EXPECT_EQ(choruses[0], choruses[1]);
  EXPECT_NE(choruses[0], blocks[0].shown.scene);
}

TEST(Plans, ALongSectionGoesAwayFromItsSceneAndComesBack) {
  PlannedShow show{{song_of("CCCCCCCCCCCC")}};
  const std::vector<PlanBlock>& blocks = show.plan()->blocks;
  ASSERT_GE(blocks.size(), 4);
  EXPECT_EQ(blocks[0].shown.scene, blocks[2].shown.scene);
  EXPECT_NE(blocks[1].shown.scene, blocks[3].shown.scene);
}

TEST(Plans, ABuildUpStandsNearlyStillAndTheSceneCutsInTheTickOfTheDrop) {
  PlannedShow show{{song_of(kPopForm)}};
  show.run_to(40);
  EXPECT_NEAR(show.engine().audio().build, 0.35, 0.2);
  EXPECT_EQ(show.engine().audio().hush, 0);
  show.run_to(48);
  EXPECT_EQ(show.engine().audio().hush, 1);
  const std::string before = show.scene();
  show.run_to(48 + kTickSeconds / 2);
  EXPECT_TRUE(show.engine().audio().drop);
  EXPECT_NE(show.scene(), before);
  EXPECT_EQ(show.engine().audio().dying_away, 0);
  show.run_to(144);
  EXPECT_GT(show.engine().audio().dying_away, 0.99F);
}

TEST(Plans, BansStarsDarknessAndCalmHoldInNewPlansAndInKeptOnes) {
  for (const bool kept : {false, true}) {
    PlannedShow show{{song_of(kPopForm)}};
    if (kept) show.edit(LockScene{0, false});
    const auto all_are = [&](auto holds) {
      return std::ranges::all_of(show.plan()->blocks,
                                 [&](const PlanBlock& block) { return holds(*block.shown.scene); });
    };
    const std::string chorus = show.planned_at(50);
    show.ask({Rate{chorus, Rating::kBanned}, set("director.dark", true)});
    EXPECT_TRUE(all_are(
        [&](const Scene& scene) { return scene.name != chorus && !lights_the_room(scene.look); }));
    show.ask({set("master.calm", true)});
    EXPECT_TRUE(all_are([](const Scene& scene) { return scene.energy() <= 0.5F; }));
    show.ask({set("master.calm", false), Rate{"random-5000", Rating::kStarred},
              set("director.dark", false), set("director.favourites", true)});
    EXPECT_TRUE(all_are([](const Scene& scene) { return scene.name == "random-5000"; }));
  }
}

TEST(Plans, AListedSetBeginsAtOnceAndKeepsItsOrderWhenThePlanIsMadeAgain) {
  PlannedShow show{{song_of(kPopForm)}};
  show.run_to(20);
  show.ask({set_list_of("scenes = ['galaxy', 'silk', 'sun', 'lotus']")});
  show.run_to(21);
  EXPECT_EQ(show.scene(), "galaxy");
  show.run_to(36);
  show.ask({Rate{"pyre", Rating::kStarred}});
  for (const auto& [seconds, scene] :
       {std::pair{40, "silk"}, {56, "sun"}, {72, "lotus"}, {88, "galaxy"}}) {
    show.run_to(seconds);
    EXPECT_EQ(show.scene(), scene);
  }
}

TEST(Plans, LockedPartsStayThroughThePlansScenes) {
  PlannedShow show{{song_of(kPopForm)}};
  const PaletteSettings palette = show.engine().settings().look.palette;
  show.ask({set("lock.palette", true)});
  show.run_to(60);
  EXPECT_EQ(show.scene(), show.planned_at(60));
  EXPECT_TRUE(show.engine().settings().look.palette == palette);
}

TEST(Plans, AHandWinsForAWhileAndChangesNothingLater) {
  PlannedShow plain{{song_of(kPopForm)}};
  PlannedShow touched{{song_of(kPopForm)}};
  touched.run_to(20);
  touched.ask({scene_named("textbook")});
  touched.run_to(64);
  EXPECT_EQ(touched.scene(), "textbook");
  for (int seconds = 68; seconds < 144; ++seconds) {
    plain.run_to(seconds);
    touched.run_to(seconds);
    ASSERT_EQ(touched.scene(), plain.scene()) << seconds;
  }
}

TEST(Plans, AfterASeekTheShowJoinsThePlanWhereItIs) {
  PlannedShow show{{song_of(kPopForm)}};
  show.run_to(5);
  for (const double seconds : {101.3, 22.0, 61.0}) {
    show.seek(seconds);
    show.run_to(seconds + 0.05);
    EXPECT_EQ(show.scene(), show.planned_at(seconds));
  }
}

TEST(Plans, ColoursKeepToTheCoversTwoHues) {
  Picture cover = plain_picture({30, 30}, rgb(20, 60, 220));
  std::fill_n(cover.pixels.begin(), 300, rgb(230, 110, 20));
  const std::optional<TrackHues> hues = hues_of(Artwork{"cover", cover});
  ASSERT_TRUE(hues);
  EXPECT_NEAR(hues->fullest, 0.63, 0.03);
  EXPECT_NEAR(hues->usual, 0.07, 0.03);
  EXPECT_FALSE(hues_of(*plain_artwork({9, 9}, rgb(120, 121, 120))));

  int suited = 0;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    PlannedShow show{{.map = song_of(kPopForm), .cover = hues}, seed};
    const std::vector<PlanBlock>& blocks = show.plan()->blocks;
    suited += hue_fit(*blocks[3].shown.scene, hues->fullest) > 0.1F ? 1 : 0;
    suited += hue_fit(*blocks[1].shown.scene, hues->usual) > 0.1F ? 1 : 0;
  }
  EXPECT_GE(suited, 35);
}

TEST(PlanEdits, EachChangesItsOwnBlockAndNoOther) {
  for (const PlanEdit& edit : {PlanEdit{SwapScene{3, "textbook"}},
                               {RollScene{3}},
                               {LockScene{3, true}},
                               {MoveEdge{3, 44.3}}}) {
    PlannedShow show{{song_of(kPopForm)}};
    const std::vector<KeptBlock> before = kept_blocks(*show.plan());
    show.edit(edit);
    const std::vector<KeptBlock> after = kept_blocks(*show.plan());
    ASSERT_EQ(after.size(), before.size());
    for (std::size_t own = 0; own < after.size(); ++own)
      EXPECT_EQ(after[own] != before[own], own == 3) << edit.index();
  }
}

TEST(PlanEdits, AnEdgeGoesToABarLineAndLeavesEachBlockABar) {
  PlannedShow show{{song_of(kPopForm)}};
  for (const auto& [asked, line] :
       {std::pair{44.9, 44.0}, {45.1, 46.0}, {-5.0, 34.0}, {900.0, 62.0}})
    EXPECT_EQ(edge_for(*show.plan(), {3, asked}), line);
  EXPECT_EQ(edge_for(*show.plan(), {8, 900}), 142);
}

TEST(PlanEdits, AnotherTakeRollsAllThatIsNotLockedAndChorusesStillShareAScene) {
  PlannedShow show{{song_of(kPopForm)}};
  show.edit(SwapScene{1, "silk"});
  for (std::uint64_t take = 2; take < 8; ++take) {
    const std::vector<KeptBlock> before = kept_blocks(*show.plan());
    show.edit(AnotherTake{}, take);
    const std::vector<KeptBlock> after = kept_blocks(*show.plan());
    for (std::size_t own = 0; own < after.size(); ++own)
      EXPECT_EQ(after[own].scene == before[own].scene, own == 1);
    EXPECT_EQ(after[3].scene, after[7].scene);
  }
}

TEST(Clips, TheBestStartsABarBeforeTheDrop) {
  EXPECT_EQ(start_of_best(*song_of(kPopForm), 15), 46);
  EXPECT_EQ(start_of_best(*song_of("V"), 15), 0);
}

}  // namespace
}  // namespace emberscope
