#include <future>

#include "app/application/capture/recorder.hpp"
#include "app/application/library/library_editor.hpp"
#include "app/application/saving/autosave.hpp"
#include "emberscope/files/library/scene_file.hpp"
#include "emberscope/files/music/audio_file.hpp"
#include "support/refusal.hpp"
#include "support/scratch.hpp"
#include "support/show.hpp"

namespace emberscope {
namespace {

class LiveSaving : public testing::Test {
 protected:
  void tick(Origin origin, const Commands& commands) {
    show.step(commands);
    autosave.note_changes(show.engine, origin);
  }

  Saved saved() const {
    Problems problems;
    return read_saved(folders, built_in_library(), problems);
  }

  Scratch scratch;
  Folders folders{scratch / "config", scratch / "data", scratch / "state", scratch / "pictures",
                  scratch / "videos"};
  TestShow show;
  Notices notices;
  Autosave autosave{folders, show.engine};
};

TEST_F(LiveSaving, WhatACueOrTheNetworkChangesLastsForOneRun) {
  tick(Origin::kScript, {set("flash.limit", false), scene_named("sun"), Action::kStar, Store{1}});
  tick(Origin::kNetwork, {set("audio.source", std::string{"microphone"})});
  tick(Origin::kController, {set("audio.delay", 40)});
  EXPECT_EQ(autosave.finish(), Problems{});
  ASSERT_EQ(saved().commands.size(), 1);
  EXPECT_EQ(std::get<Set>(saved().commands[0]).setting->key, "audio.delay");
  EXPECT_EQ(saved().last_look, nullptr);
}

TEST_F(LiveSaving, ASlotThatCouldNotBeSavedIsTriedAgain) {
  const Path obstacle = scratch.write("data", "");
  tick(Origin::kUser, {Store{3}});
  EXPECT_THAT(autosave.finish(), ElementsAre(HasSubstr("slots: cannot be made")));
  std::filesystem::remove(obstacle);
  EXPECT_EQ(autosave.finish(), Problems{});
  EXPECT_TRUE(is_present(folders.slot(3)));
}

TEST_F(LiveSaving, QuittingFinishesEveryScreenshot) {
  Recorder recorder{folders, notices};
  for (int i = 0; i < 5; ++i) recorder.apply(Action::kScreenshot, show.engine);
  EXPECT_EQ(recorder.finish(), Problems{});
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator{folders.pictures}, {}), 5);
}

TEST_F(LiveSaving, ARecordingCanStartAtOnceAfterAnotherAndQuittingFinishesBoth) {
  Recorder recorder{folders, notices};
  const Clip sound(kSamplesPerTick);
  for (int tick = 0; tick < ticks_in(2); ++tick) {
    if (tick == ticks_in(1)) recorder.apply(Action::kRecord, show.engine);
    if (!recorder.recording()) recorder.apply(Action::kRecord, show.engine);
    show.step();
    recorder.add_tick(show.engine, sound);
  }
  EXPECT_EQ(recorder.finish(), Problems{});
  std::vector<double> seconds;
  for (const auto& file : std::filesystem::directory_iterator{folders.videos})
    seconds.push_back(AudioFile{file}.seconds());
  EXPECT_THAT(seconds, ElementsAre(testing::DoubleNear(1, 0.1), testing::DoubleNear(1, 0.1)));
}

TEST_F(LiveSaving, SavingASceneAsksBeforeItReplacesOne) {
  const Path mine = scratch.write("config/scenes/My Fire.toml", "wave.size = 99");
  CommandQueue commands{notices};
  LibraryEditor saver{folders, show.engine, commands, notices};
  const auto save = [&](std::string_view title, bool replace) {
    saver.apply(SaveScene{std::string{title}});
    saver.finish();
    std::string question = saver.status().to_replace;
    saver.apply(AnswerToReplace{replace});
    EXPECT_EQ(saver.finish(), Problems{});
    return question;
  };
  EXPECT_EQ(save("new", false), "");
  EXPECT_TRUE(is_present(folders.scenes() / "new.toml"));
  EXPECT_EQ(save("SUN", false), "sun");
  EXPECT_EQ(save("my fire", false), "my-fire");
  EXPECT_EQ(read_file(mine, kMebibyte), "wave.size = 99");
  save("my fire", true);
  EXPECT_TRUE(read_scene(mine, built_in_library()).look == show.look());
}

TEST_F(LiveSaving, SavingOverAHandWrittenSceneKeepsItsDescriptionAndItsComments) {
  const std::string written = "description = 'Mine' # why\nwave.mode = 'halo'\n";
  const Path file = scratch.write("config/scenes/mine.toml", written);
  Problems problems;
  show.engine.set_library(
      std::make_shared<Library>(load_library(folders, built_in_library(), problems)));
  CommandQueue commands{notices};
  LibraryEditor editor{folders, show.engine, commands, notices};
  for (int time = 0; time < 2; ++time) {
    editor.apply(SaveScene{"mine"});
    editor.apply(AnswerToReplace{true});
    EXPECT_EQ(editor.finish(), Problems{});
  }
  EXPECT_EQ(read_scene(file, built_in_library()).description, "Mine");
  EXPECT_TRUE(read_scene(file, built_in_library()).look == show.look());
  EXPECT_EQ(read_file(folders.scenes() / "mine.toml.commented", kMebibyte), written);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator{folders.scenes()}, {}), 2);
  EXPECT_THAT(notices.current().front().text,
              HasSubstr("comments are kept in mine.toml.commented"));
}

TEST(BackgroundTasks, OneThatIsStuckHoldsUpNeitherOtherWorkNorTheExit) {
  std::promise<void> thaw;
  BackgroundTasks stuck;
  stuck.start([thawed = thaw.get_future().share()] {
    thawed.wait();
    return nullptr;
  });
  BackgroundTasks other;
  other.start([]() -> BackgroundTasks::Completion { throw Error("no room"); });
  EXPECT_THAT(other.finish(std::chrono::hours{1}), ElementsAre("no room"));
  EXPECT_THAT(stuck.finish({}), ElementsAre(HasSubstr("not all is saved")));
  thaw.set_value();
}

}  // namespace
}  // namespace emberscope
