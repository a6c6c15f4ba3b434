#include <future>

#include "app/headless_show.hpp"
#include "emberscope/files/library/scene_file.hpp"

namespace emberscope {
namespace {

using LiveSaving = Home;

TEST_F(LiveSaving, WhatTheUserLikesIsOnDiskWithoutAnExit) {
  HeadlessShow show{folders};
  for (const char* key : {"P", "S", "Up", "Ctrl+7"}) show.press(key);
  Problems problems;
  EXPECT_TRUE(show.soon(
      [&] { return read_saved(folders, built_in_library(), problems).commands.size() == 3; }));
  ASSERT_TRUE(show.soon([&] { return is_present(folders.last_look()); }));
  EXPECT_EQ(read_saved(folders, built_in_library(), problems).last_look->look.palette.name->name,
            show.setting("palette.name"));
}

TEST_F(LiveSaving, WhatACueOrTheNetworkChangesLastsForOneRun) {
  {
    HeadlessShow show{folders};
    for (const char* words : {"set flash.limit false", "scene sun", "star", "store 1"})
      show.ask(words, Origin::kScript);
    show.ask("set audio.source microphone", Origin::kNetwork);
    EXPECT_THAT(show.notices(), HasSubstr("microphone (changed from the network, for this run)"));
    show.ask("set audio.delay 40", Origin::kNetwork);
  }
  Problems problems;
  const Saved saved = read_saved(folders, built_in_library(), problems);
  ASSERT_EQ(saved.commands.size(), 1);
  EXPECT_EQ(std::get<Set>(saved.commands[0]).setting->key, "audio.delay");
  EXPECT_EQ(saved.last_look, nullptr);
}

TEST_F(LiveSaving, ASlotThatCouldNotBeSavedIsTriedAgain) {
  const Path obstacle = scratch.write("data", "");
  HeadlessShow show{folders};
  show.press("Ctrl+3");
  EXPECT_TRUE(
      show.soon([&] { return show.notices().find("slots: cannot be made") != std::string::npos; }));
  std::filesystem::remove(obstacle);
  EXPECT_TRUE(show.soon([&] { return is_present(folders.slot(3)); }));
  show.press("Ctrl+Z");
  EXPECT_TRUE(show.soon([&] { return !is_present(folders.slot(3)); }));
}

TEST_F(LiveSaving, AnEditedFileShowsAtOnceAndABrokenOneDisturbsNothing) {
  scratch.write("config/palettes/mine.hex", "ff0000");
  scratch.write("config/scenes/own.toml", "palette.name = 'mine'");
  HeadlessShow show{folders, {.scene = "own"}};
  const Look& look = show.application.engine().settings().look;
  scratch.write("config/palettes/mine.hex", "#0000ff");
  EXPECT_TRUE(show.soon([&] { return look.palette.name->colours[9] == rgb(0, 0, 255); }));
  scratch.write("config/scenes/own.toml", "palette.name = ");
  EXPECT_TRUE(show.soon([&] { return show.notices().find("own.toml:1") != std::string::npos; }));
  EXPECT_EQ(show.setting("palette.name"), "mine");
  scratch.write("config/scenes/own.toml", "palette.name = 'mine'\nwave.mode = 'cube'");
  EXPECT_TRUE(show.soon([&] { return show.setting("wave.mode") == "cube"; }));
  EXPECT_EQ(show.application.snapshot().history.undo, "") << "it was not done here";
}

TEST_F(LiveSaving, SavingASceneAsksBeforeItReplacesOne) {
  const Path mine = scratch.write("config/scenes/My Fire.toml", "wave.size = 99");
  HeadlessShow show{folders, {.sets = {"window.panels=true"}}};
  show.ask("save scene new");
  EXPECT_TRUE(is_present(folders.scenes() / "new.toml"));
  show.ask("save scene SUN");
  show.click("There is already a scene called SUN./Cancel");
  show.ask("save scene my fire");
  EXPECT_EQ(read_file(mine, kMebibyte), "wave.size = 99");
  show.click("Replace it");
  EXPECT_TRUE(read_scene(mine, built_in_library()).look ==
              show.application.engine().settings().look);
  EXPECT_FALSE(is_present(folders.scenes() / "sun.toml"));
}

TEST_F(LiveSaving, SavingOverAHandWrittenSceneKeepsItsDescriptionAndItsComments) {
  const Path file = scratch.write("config/scenes/mine.toml",
                                  "description = 'Mine' # why\nwave.mode = 'halo' # how\n");
  HeadlessShow show{folders};
  show.ask("replace scene mine");
  EXPECT_TRUE(read_scene(file, built_in_library()).look ==
              show.application.engine().settings().look);
  EXPECT_THAT(read_file(file, kMebibyte), AllOf(HasSubstr("description = 'Mine' # why\n"),
                                                HasSubstr("wave.mode = \"ribbon\" # how\n")));
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator{folders.scenes()}, {}), 1);
}

TEST_F(LiveSaving, ALogoThatHasGoneIsReportedAndStaysRemembered) {
  scratch.write("config/settings.toml", "logo.image = 'gone.png'\n");
  HeadlessShow show{folders};
  EXPECT_THAT(show.notices(), HasSubstr("gone.png"));
  show.press("C");
  EXPECT_TRUE(
      show.soon([&] { return text_of("config/settings.toml").find("calm") != std::string::npos; }));
  EXPECT_THAT(text_of("config/settings.toml"), HasSubstr("gone.png"));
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
