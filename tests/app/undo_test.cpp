#include "app/headless_show.hpp"
#include "emberscope/control/midi/midi_map.hpp"

namespace emberscope {
namespace {

using Undo = Home;

TEST_F(Undo, TakesBackABanAndTheSceneThatItBrought) {
  HeadlessShow show{folders};
  show.press("X");
  EXPECT_THAT(show.notices(), HasSubstr("banned silk"));
  const std::string next = show.scene().name;
  ASSERT_NE(next, "silk");
  show.press("Ctrl+Z");
  EXPECT_THAT(show.notices(), HasSubstr("undid the ban of silk"));
  EXPECT_EQ(show.scene().name, "silk");
  EXPECT_EQ(show.application.engine().scenes().ratings(), Ratings{});
  show.press("Ctrl+Y");
  EXPECT_THAT(show.notices(), HasSubstr("redid the ban of silk"));
  EXPECT_EQ(show.scene().name, next);
  EXPECT_TRUE(show.soon(
      [&] { return text_of("config/settings.toml").find("banned") != std::string::npos; }));
  show.press("Ctrl+Z");
  EXPECT_TRUE(show.soon(
      [&] { return text_of("config/settings.toml").find("banned") == std::string::npos; }));
}

TEST_F(Undo, TakesBackASetListAndTheSceneThatTheDirectorLeftForIt) {
  HeadlessShow show{folders, {.sets = {"director.set=only-fire"}, .scene = ""}};
  show.run(0.5F);
  const std::string before = show.scene().name;
  show.ask("set director.set dinner");
  ASSERT_NE(show.scene().name, before);
  show.press("Ctrl+Z");
  EXPECT_THAT(show.notices(), HasSubstr("undid the change of set list"));
  show.run(0.5F);
  EXPECT_EQ(show.setting("director.set"), "only-fire");
  EXPECT_EQ(show.scene().name, before);
}

TEST_F(Undo, BringsBackARemovedLogoAndLeavesTheScene) {
  const Path logo = picture("club.png");
  HeadlessShow show{folders, {.sets = {"logo.image=" + logo.string(), "window.panels=true"}}};
  show.press("Space");
  const std::string scene = show.scene().name;
  show.click("Photos");
  show.click("Logo/Remove");
  ASSERT_EQ(show.setting("logo.image"), "none");
  show.press("Ctrl+Z");
  EXPECT_THAT(show.notices(), HasSubstr("undid the removal of the logo"));
  EXPECT_EQ(show.setting("logo.image"), logo.string());
  EXPECT_EQ(show.scene().name, scene);
}

/// All that undo can change, but for the files.
std::string state_of(HeadlessShow& show) {
  const Snapshot now = show.application.snapshot();
  std::string state =
      fmt::format("{} | {} | {} | ", show.scene().name, show.queue(), show.player().title);
  for (const Setting& setting : setting_table()) state += show.setting(setting.key) + ' ';
  for (const auto& [scene, rating] : now.show.ratings)
    state += fmt::format("{}={} ", scene, int(rating));
  for (const SceneRef& slot : now.show.slots) state += slot ? slot->name : "-";
  return state;
}

TEST_F(Undo, RetracesAnyRunOfChangesBothWays) {
  const std::vector<std::string> music = tracks({"a", "b", "c", "d", "e"});
  const std::vector<std::string> choices{"next scene",
                                         "scene random",
                                         "flame left",
                                         "next warp.mode",
                                         "random-palette",
                                         "back",
                                         "star",
                                         "ban",
                                         "store 1",
                                         "recall 1",
                                         "next director.set",
                                         "toggle master.calm",
                                         "set caption.text Hello",
                                         "set caption.text",
                                         "set logo.image " + picture("logo.png").string(),
                                         "next track",
                                         "play track 2",
                                         "remove track 1",
                                         "move track 1 to 3",
                                         "clear queue",
                                         "open " + music[4],
                                         "add " + music[3],
                                         "toggle show.blackout",
                                         "set audio.source system"};
  HeadlessShow show{
      folders, {.sets = {"message.titles=false"}, .music = {music.begin(), music.begin() + 3}}};
  show.screen->hidden = true;
  Random random{1, Stream::kTest};
  std::vector<std::string> states{state_of(show)};
  while (states.size() < 50) {
    const std::string& words = random.pick(choices);
    show.ask(words);
    if (words == "next director.set") show.run(1.6F);  // It takes hold after a moment.
    if (state_of(show) != states.back()) states.push_back(state_of(show));
  }

  // Some steps leave all this as it was, such as a skip in a queue of one.
  const auto reaches = [&](const std::string& state, const char* key) {
    for (int tries = 0; tries < 4 && state_of(show) != state; ++tries) show.press(key);
    return state_of(show);
  };
  for (std::size_t step = states.size() - 1; step-- > 0;)
    ASSERT_EQ(reaches(states[step], "Ctrl+Z"), states[step]) << step;
  for (std::size_t step = 1; step < states.size(); ++step)
    ASSERT_EQ(reaches(states[step], "Ctrl+Y"), states[step]) << step;
}

TEST_F(Undo, PassesOverCuesTheWindowAndMessages) {
  HeadlessShow show{folders};
  show.press("S");
  show.ask("set master.speed 2", Origin::kScript);
  show.press("Tab");
  show.ask("set message.text Cake");
  show.press("Ctrl+Z");
  EXPECT_THAT(show.notices(), HasSubstr("undid the star on silk"));
  show.press("Ctrl+Z");
  EXPECT_THAT(show.notices(), HasSubstr("nothing to undo"));
  EXPECT_EQ(show.setting("master.speed"), "2");
  EXPECT_EQ(show.setting("window.panels"), "true");
}

TEST_F(Undo, ANewChangeEndsTheWayForward) {
  HeadlessShow show{folders};
  for (const char* key : {"C", "Ctrl+Z", "B", "Ctrl+Y"}) show.press(key);
  EXPECT_THAT(show.notices(), HasSubstr("nothing to redo"));
  EXPECT_EQ(show.setting("master.calm"), "false");
}

TEST_F(Undo, ADragIsOneStepAndTheNextSliderAnother) {
  HeadlessShow show{folders,
                    {.sets = {"logo.image=" + picture("club.png").string(), "window.panels=true"}}};
  show.click("Photos");
  show.drag("logo frame", {-200, 100});
  const std::string dragged_to = show.setting("logo.x");
  show.run(0.3F);
  show.drag("Opacity/slider", {-30, 0});
  show.open_menu();
  show.click("Undo the change of logo opacity");
  EXPECT_EQ(std::pair(show.setting("logo.opacity"), show.setting("logo.x")),
            std::pair(std::string{"1"}, dragged_to));
  ASSERT_NE(dragged_to, "0.75");
  show.press("Ctrl+Z");
  EXPECT_EQ(show.setting("logo.x") + ' ' + show.setting("logo.y"), "0.75 0.65");
}

TEST_F(Undo, ACaptionComesBackDrawn) {
  HeadlessShow show{folders};
  show.ask("set caption.text Zoë");
  for (const char* key : {"Ctrl+Z", "Ctrl+Y"}) {
    show.press(key);
    EXPECT_EQ(show.application.snapshot().show.caption.has_value(), key == std::string{"Ctrl+Y"});
  }
}

TEST_F(Undo, BackspaceStillGoesBackByLooksAlone) {
  HeadlessShow show{folders};
  for (const char* key : {"Space", "S", "Backspace"}) show.press(key);
  EXPECT_EQ(show.scene().name, "silk");
  EXPECT_EQ(show.application.engine().scenes().ratings().size(), 1);
}

TEST_F(Undo, ASkipAndAReplacedQueueComeBackToTheSameSecond) {
  const std::vector<std::string> music = tracks({"a", "b", "c"});
  HeadlessShow show{folders, {.music = {music[0], music[1]}}};
  for (const Request& request : Requests{PlayerAction::kNextTrack, QueueMusic{{music[2]}, true},
                                         PlayerAction::kClearQueue}) {
    show.ask("seek 1:07");
    const double seconds = show.player().seconds;
    show.application.take(request, Origin::kPanels);
    show.run(0.5F);
    ASSERT_NE(show.player().title, "a");
    show.application.take(ProgramAction::kUndo, Origin::kController);
    EXPECT_EQ(show.queue(), "a b");
    EXPECT_TRUE(show.player().title == "a" && show.player().playing);
    EXPECT_EQ(show.player().seconds, seconds);
    EXPECT_TRUE(show.soon([&] { return show.player().seconds > seconds; })) << "it plays on";
  }
}

TEST_F(Undo, AnEditElsewhereInTheQueueLeavesTheMusicPlaying) {
  HeadlessShow show{folders, {.music = tracks({"a", "b", "c"})}};
  show.ask("move track 3 to 2");
  show.ask("shuffle true");
  show.ask("remove track 3");
  show.ask("seek 50", Origin::kScript);
  show.press("Ctrl+Z");
  show.press("Ctrl+Z");
  EXPECT_EQ(show.queue(), "a c b") << "the order made by hand";
  EXPECT_EQ(show.setting("player.shuffle"), "false");
  EXPECT_GE(show.player().seconds, 50);
}

TEST_F(Undo, TakesAnotherPlayerBackToTheTrackAndTheSecond) {
  HeadlessShow show{folders};
  const auto plays = [&](const char* title, double seconds) {
    show.other_player->status.set(
        PlayerStatus{.program = "mpv", .title = title, .seconds = seconds, .playing = true});
    return show.soon([&] { return show.player().title == title; });
  };
  const auto is_told = [&] {
    std::vector<TransportCommand> told;
    show.soon([&] { return !(told = show.other_player->commands.take()).empty(); });
    return told.at(0);
  };
  ASSERT_TRUE(plays("First", 42));
  show.press("Right");
  EXPECT_EQ(std::get<SkipTracks>(is_told()).by, 1);
  ASSERT_TRUE(plays("Second", 9));
  show.press("Ctrl+Z");
  EXPECT_THAT(show.notices(), HasSubstr("undid skipping First"));
  EXPECT_EQ(std::get<SkipTracks>(is_told()).by, -1);
  EXPECT_EQ(std::get<SkipTracks>(is_told()).by, -1) << "the first only started the track again";
  ASSERT_TRUE(plays("First", 0));
  EXPECT_EQ(std::get<SeekTo>(is_told()).seconds, 42);
}

TEST_F(Undo, RetracesWhatWasDoneToTheUsersFiles) {
  scratch.write("config/scenes/mine.toml", "wave.mode = 'halo' # why");
  HeadlessShow show{folders};
  show.ask("star mine");
  const auto files = [&] {
    std::string all;
    for (const Path& file : user_library_files(folders))
      all += file.filename().string() + ": " + read_file(file, kMebibyte);
    return all;
  };
  std::vector<std::string> states{files()};
  for (const char* words : {"replace scene mine", "rename scene mine to Sam's Own",
                            "duplicate scene sun", "save set Late: sun, silk", "save palette warm",
                            "delete set late", "delete scene Sam's Own"}) {
    show.ask(words);
    ASSERT_NE(files(), states.back()) << words << ": " << show.notices();
    states.push_back(files());
  }
  for (std::size_t step = states.size() - 1; step-- > 0;) {
    show.press("Ctrl+Z");
    ASSERT_EQ(files(), states[step]) << show.notices();
  }
  EXPECT_EQ(show.application.engine().scenes().ratings(), (Ratings{{"mine", Rating::kStarred}}));
  for (std::size_t step = 1; step < states.size(); ++step) {
    show.press("Ctrl+Y");
    ASSERT_EQ(files(), states[step]) << show.notices();
  }
}

TEST_F(Undo, UnbindsAKnobThatWasJustLearnt) {
  HeadlessShow show{folders};
  const auto bound = [&] {
    return text_of("config/midi.toml").find("cc 1 74") != std::string::npos;
  };
  show.application.take(LearnMidi{"set master.speed"}, Origin::kPanels);
  show.application.take(MidiEvent{{.number = 74}, 10});
  EXPECT_TRUE(show.soon(bound));
  show.run(1);
  show.press("F3");  // By now the file has been read back.
  show.press("Ctrl+Z");
  EXPECT_TRUE(show.soon(std::not_fn(bound)));
  show.application.take(MidiEvent{{.number = 74}, 127});
  EXPECT_EQ(show.setting("master.speed"), "1");
}

}  // namespace
}  // namespace emberscope
