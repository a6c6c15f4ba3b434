#include "app/headless_show.hpp"
#include "emberscope/files/music/audio_file.hpp"
#include "emberscope/files/pictures/image_file.hpp"
#include "emberscope/platform/child_process.hpp"

namespace emberscope {
namespace {

class Capturing : public Home {
 protected:
  /// Hidden drafts too.
  static std::vector<Path> files_in(const Path& folder) {
    std::error_code absent;
    return {std::filesystem::directory_iterator{folder, absent}, {}};
  }

  /// Far too long to end by itself.
  static MakeClip endless() {
    return {.options = {.ticks = 1'000'000, .quality = Quality::kSmall}};
  }
};

TEST_F(Capturing, AShowThatNobodyWatchesIsSavedAtItsFullSize) {
  const auto rows_of = [](const Path& file) {
    return platform::ChildProcess{{"ffprobe", "-v", "error", "-select_streams", "v",
                                   "-show_entries", "stream=height", "-of", "csv=p=0",
                                   file.string()}}
        .await_output({});
  };
  {
    HeadlessShow show{folders, {.scene = "textbook", .window = {64, 180}, .follows_window = true}};
    show.screen->hidden = true;
    const auto is_small = [&] { return show.application.engine().field().height() == 144; };
    for (const char* words : {"screenshot", "record"}) {
      ASSERT_TRUE(show.soon(is_small));
      show.ask(words);
      EXPECT_FALSE(is_small());
    }
  }
  EXPECT_EQ(rows_of(files_in(folders.pictures).at(0)), "180\n");
  EXPECT_EQ(rows_of(files_in(folders.videos).at(0)), "180\n");
}

TEST_F(Capturing, QuittingFinishesEveryScreenshotAndBothOfTwoRecordings) {
  {
    HeadlessShow show{folders};
    const auto ask = [&](ProgramAction action) {
      show.application.take(action, Origin::kController);
    };
    ask(ProgramAction::kRecord);
    show.run(1);
    ask(ProgramAction::kRecord);
    ask(ProgramAction::kRecord);
    show.run(1);
    for (int i = 0; i < 5; ++i) ask(ProgramAction::kScreenshot);
  }
  EXPECT_EQ(files_in(folders.pictures).size(), 5);
  ASSERT_EQ(files_in(folders.videos).size(), 2);
  for (const Path& file : files_in(folders.videos))
    EXPECT_NEAR(AudioFile{file}.tags().seconds, 1, 0.1);
}

TEST_F(Capturing, ChoosingAClipsMusicLeavesTheQueueAlone) {
  const std::vector<std::string> music = tracks({"a", "b", "for the clip"});
  HeadlessShow show{folders, {.sets = {"window.panels=true"}, .music = {music[0], music[1]}}};
  show.click("Video");
  show.chosen->set({music[2]});
  show.click("A video to post/a");
  EXPECT_TRUE(
      show.soon([&] { return show.screen->find("A video to post/for the clip").has_value(); }));
  EXPECT_EQ(show.queue() + ' ' + show.player().title, "a b a");
  show.click("for the clip/reset");
  EXPECT_TRUE(show.screen->find("A video to post/a"));
}

TEST_F(Capturing, QuittingAsksAboutAClipWhichHasNoNameUntilItIsWhole) {
  {
    HeadlessShow show{folders, {.scene = "textbook"}};
    show.application.take(endless(), Origin::kPanels);
    ASSERT_TRUE(show.soon([&] { return !files_in(folders.videos).empty(); }));
    EXPECT_THAT(files_in(folders.videos),
                ElementsAre(testing::Property(&Path::extension, ".part")));
    show.press("Ctrl+Q");
    show.click("A clip is still being made./Do not quit");
    show.press("Ctrl+Q");
    show.click("Finish it, then quit");
    EXPECT_FALSE(show.application.is_done());
    show.click("Quit now, without it");
    EXPECT_TRUE(show.application.is_done());
  }
  EXPECT_THAT(files_in(folders.videos), ElementsAre());
}

TEST_F(Capturing, AScriptThatQuitsWaitsForTheClip) {
  HeadlessShow show{folders, {.scene = "textbook"}};
  MakeClip clip = endless();
  clip.options.ticks = 2;
  show.application.take(Requests{clip, ProgramAction::kQuit}, Origin::kScript);
  ASSERT_TRUE(show.soon([&] { return show.application.is_done(); }));
  EXPECT_THAT(files_in(folders.videos), ElementsAre(folders.videos / "textbook.mp4"));
}

TEST_F(Capturing, AClipIsLimitedUnlessThatClipIsToldOtherwise) {
  HeadlessShow show{folders, {.sets = {"flash.limit=false", "master.speed=2"}}};
  const auto settings_of = [&](const MakeClip& clip) {
    ShowSettings settings;
    for (const Command& command : clip_commands(clip, show.application.engine()))
      std::get<Set>(command).setting->set(settings, std::get<Set>(command).value);
    return std::pair{settings.flash_limit, settings.master.speed};
  };
  EXPECT_EQ(settings_of({}), std::pair(true, 2.0F));
  EXPECT_EQ(settings_of({.limits_flashes = false}), std::pair(false, 2.0F));
}

}  // namespace
}  // namespace emberscope
