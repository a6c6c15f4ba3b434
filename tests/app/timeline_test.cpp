#include "app/headless_show.hpp"
#include "app/scene_activity.hpp"
#include "emberscope/files/library/library_files.hpp"
#include "support/grooves.hpp"

namespace emberscope {
namespace {

class Planning : public Home {
 protected:
  /// Four bars each of the band, of a chord, and of the band again.
  Launch launch() const {
    static const Clip band = kRockGroove.played(4);
    static const Clip song =
        band + at_gain(notes({57, 60, 64}, 4 * kRockGroove.bar_seconds(), 0), 0.02F) + band;
    return {.sets = {"director.ahead=true", "director.stay=4", "window.panels=true",
                     "message.titles=false"},
            .music = {track("song", song)},
            .scene = ""};
  }

  static void open_timeline(HeadlessShow& show) {
    show.ask("pause");
    show.click("Video");
    ASSERT_TRUE(show.soon([&] { return show.screen->find("block 3").has_value(); }));
  }

  static std::vector<KeptBlock> blocks(HeadlessShow& show) {
    const Path track = show.player().cover;
    return kept_blocks(*show.application.pictures().plan(track).plan);
  }
};

TEST_F(Planning, ASwappedSceneShowsAtOnceCanBeUndoneAndIsThereInTheNextRun) {
  std::vector<KeptBlock> edited;
  {
    HeadlessShow show{folders, launch()};
    open_timeline(show);
    const std::vector<KeptBlock> planned = blocks(show);
    show.click("block 2");
    ASSERT_TRUE(show.soon([&] { return show.scene().name == planned[1].scene; }));
    EXPECT_NEAR(show.player().seconds, planned[1].start, 2);

    show.click("Swap…");
    show.type("Search", "textbook");
    show.click("Wild/textbook");
    EXPECT_EQ(show.scene().name, "textbook");
    show.drag("edge 2", {-100, 0});
    edited = blocks(show);
    EXPECT_NEAR(edited[2].start, planned[2].start - kRockGroove.bar_seconds(), 0.3);

    show.click("Undo");
    show.click("Undo");
    EXPECT_EQ(blocks(show), planned);
    show.click("Redo");
    show.click("Redo");
  }
  HeadlessShow show{folders, launch()};
  open_timeline(show);
  EXPECT_EQ(blocks(show), edited);
  show.click("Another take");
  EXPECT_EQ(blocks(show)[1], edited[1]);
  EXPECT_NE(blocks(show)[0].scene, edited[0].scene);
}

TEST_F(Planning, ADragOnTheWaveformMarksThePartToMakeAVideoOf) {
  HeadlessShow show{folders, launch()};
  open_timeline(show);
  show.drag("waveform", {300, 0});
  EXPECT_THAT(show.screen->words(), HasSubstr("Make the video, 0:12 to 0:18"));
  show.drag("waveform", {-300, 0});
  EXPECT_THAT(show.screen->words(), HasSubstr("Make the video, 0:06 to 0:18")) << "by its start";
  show.drag("waveform", {-300, 0});
  EXPECT_THAT(show.screen->words(), HasSubstr("Make the video, 0:00 to 0:12")) << "by its inside";
  EXPECT_FALSE(show.player().playing);
  show.click("Whole");
  EXPECT_TRUE(show.screen->find("Make the video"));
}

TEST_F(Planning, ASavedSceneIsMeasuredAndInheritsNoEnergy) {
  scratch.write("config/scenes/slow.toml",
                "energy = 0.1\nwave.mode = 'halo'\nwarp.mode = 'spiral'");
  HeadlessShow show{folders, {.scene = "slow"}};
  show.ask("save scene child");
  show.ask("set director.on true");
  const auto child = [&] { return show.application.engine().library().scene("child"); };
  ASSERT_TRUE(show.soon([&] { return child() && child()->activity.get(); }));
  EXPECT_FALSE(child()->stated_energy);
  EXPECT_GT(child()->energy(), 0.2F);
}

TEST(Activities, TheTableIsCurrent) {
  for (const char* name : {"silk", "dunes", "random-1", "random-300"}) {
    const SceneRef scene = built_in_library().scene(name);
    const Activity listed = scene->activity.get().value_or(Activity{});
    const Activity measured = measure_activity(scene, [] { return false; });
    EXPECT_NEAR(measured.motion / listed.motion, 1, 0.1) << name << ": run scripts/measure-scenes";
    EXPECT_LT(length(measured.colour - listed.colour), 0.05F) << name;
  }
}

}  // namespace
}  // namespace emberscope
