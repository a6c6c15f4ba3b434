#include "app/headless_show.hpp"

namespace emberscope {
namespace {

using Panels = Home;

const Launch with_panels{.sets = {"window.panels=true"}};

TEST_F(Panels, ASlotIsRecalledByAClickAndStoredByItsMenu) {
  scratch.write("data/slots/1.toml", "palette.name = '/moved.map'\nwave.mode = 'cube'\n");
  HeadlessShow show{folders, with_panels};
  show.click("Store or save this scene");
  show.click("Store or save this scene/1");
  EXPECT_EQ(show.setting("wave.mode"), "cube") << "although its palette has moved";
  show.press("W");
  show.right_click("Store or save this scene/1");
  show.click("Store this scene here");
  EXPECT_TRUE(show.application.engine().scenes().slots()[1]->look ==
              show.application.engine().settings().look);
}

TEST_F(Panels, ASetListIsMadeInTheOrderOfTheClicksAndKeepsItsName) {
  HeadlessShow show{folders, with_panels};
  show.click("Set list/New");
  show.click("Search/aurora");
  show.click("Search/pyre");
  show.type("A name for the set list", "Late Night");
  show.click("Save");
  EXPECT_THAT(text_of("config/sets/Late-Night.toml"), HasSubstr(R"("aurora", "pyre")"));
  EXPECT_TRUE(show.screen->find("Set list/Late Night"));

  show.click("Set list/list");
  show.click("Any scene can come");
  EXPECT_TRUE(show.screen->find("Set list/none"));
  show.click("Party");
  EXPECT_TRUE(show.screen->find("Set list/none"));
}

TEST_F(Panels, TheFlamePadASliderAndItsResetWork) {
  HeadlessShow show{folders, with_panels};
  show.click("Look");
  show.click("Sparks/left-fast");
  EXPECT_EQ(show.setting("flame.mode"), "left-fast");
  show.click("Party");
  show.click("Brightness/slider");
  EXPECT_EQ(show.setting("master.brightness"), "0.5");
  show.click("Brightness/reset");
  EXPECT_EQ(show.setting("master.brightness"), "1");
  show.click("Hold this scene/switch");
  EXPECT_EQ(show.setting("director.on"), "true");
}

TEST_F(Panels, ALogoIsChosenAndDraggedAndStopsWholeAtTheEdge) {
  HeadlessShow show{folders};
  show.open_menu();
  show.click("Photos and logo…");
  show.chosen->set({picture("club.png")});
  show.click("Choose a picture…");
  ASSERT_TRUE(show.soon([&] { return show.screen->find("logo frame").has_value(); }));
  show.drag("logo frame", {-900, 0});
  const Rect logo = show.application.snapshot().show.logo.value_or(Rect{-9});
  EXPECT_TRUE(logo.left == 0 || logo.left == 1) << logo.left;
}

TEST_F(Panels, TheCaptionsBoxHoldsTheCaptionAfterARestartAndAnUndo) {
  HeadlessShow{folders}.ask("set caption.text Happy birthday");
  HeadlessShow show{folders, with_panels};
  show.click("Words");
  show.type("Words that stay on the screen/Happy birthday", "Goodbye");
  show.click("Caption/Show");
  EXPECT_EQ(show.setting("caption.text"), "Goodbye");
  show.press("Ctrl+Z");
  EXPECT_TRUE(show.screen->find("Words that stay on the screen/Happy birthday/Show"));
}

TEST_F(Panels, QuitIsInSightInTheMenuOfAnyWindow) {
  const std::vector<std::string> music = tracks({"a"});
  for (const Size window :
       {Size{160, 90}, Size{400, 225}, Size{640, 360}, Size{300, 900}, Size{1280, 720}}) {
    HeadlessShow show{folders, {.music = music, .window = window}};
    show.press("S");
    show.open_menu();
    show.click("Quit");
    EXPECT_TRUE(show.application.is_done()) << window.height;
  }
}

TEST_F(Panels, AnAudienceSeesNoMessageAndNewsWaitsForTheHost) {
  scratch.write("config/settings.toml", "[director]\non = false\n");
  HeadlessShow show{folders, {.sets = {"window.fullscreen=true"}, .presence = Presence::kAway}};
  show.run(0.5F);
  EXPECT_EQ(show.screen->words(), "");
  show.run(7);
  show.screen->presence = Presence::kKeys;
  show.run(0.1F);
  EXPECT_THAT(show.screen->words(), HasSubstr("The scene is still held"));
}

TEST_F(Panels, EscapeClosesWhatIsTopmostBeforeItLeavesFullScreen) {
  HeadlessShow show{folders,
                    {.sets = {"window.fullscreen=true", "window.panels=true", "window.help=true"}}};
  show.open_menu();
  const auto open = [&] {
    return fmt::format("{} {} {} {}", has_popup(), show.setting("window.help"),
                       show.setting("window.panels"), show.setting("window.fullscreen"));
  };
  EXPECT_EQ(open(), "true true true true");
  for (const char* left : {"false true true true", "false false true true",
                           "false false false true", "false false false false"}) {
    show.press("Escape");
    EXPECT_EQ(open(), left);
  }
}

TEST_F(Panels, EveryFoldOfEveryTabOpensAndChangesNothing) {
  HeadlessShow show{folders,
                    {.sets = {"window.desk=true", "caption.text=a", "wave2.mode=formula"}}};
  const std::map<std::string, std::vector<std::string>> folds{
      {"Look",
       {"The flame", "Size and place of the wave", "A second wave", "Coals along the edge",
        "The warp", "How it follows the song", "The light"}},
      {"Colour", {"Moving colours", "A second palette"}},
      {"Party", {"Keep parts from changing", "Timing", "Flashing"}},
      {"Words", {"Exact place"}},
      {"Photos", {}},
      {"Video", {}},
      {"Setup", {"What it hears", "MIDI and OSC", "Sharpness and frame rate"}},
      {"Lab", {"Inspector: drag the cells to move it"}}};
  for (const auto& [tab, titles] : folds) {
    show.click(tab);
    for (const std::string& title : titles) {
      const std::size_t closed = show.screen->words().size();
      show.click(title);
      EXPECT_NE(show.screen->words().size(), closed) << title;
      show.click(title);
    }
  }
  EXPECT_EQ(show.application.snapshot().history.undo, "");
}

/// docs/scenes.md, step by step.
TEST_F(Panels, TheTutorialEndsWithASceneUnderTheNameThatWasTyped) {
  HeadlessShow show{folders, with_panels};
  show.type("Search", "rosette");
  show.click("Wild/rosette");
  show.click("Look");
  show.type("dy =/0", "0.7 + 0.3 * sin(5*x + t)");
  EXPECT_EQ(show.setting("warp.dy"), "0.7 + 0.3 * sin(5*x + t)");
  show.click("Glow/tie");
  show.click("Tie the glow to/kick");
  show.click("The glow moves with/amount", 0.85F);
  show.press("Escape");

  show.click("Colour");
  show.click("ice");
  show.click("Edit");
  show.drag("stop/stop", {20, 0});
  EXPECT_THAT(show.setting("palette.name"), HasSubstr("own: #"));
  show.click("Done");
  show.click("Mutate");
  show.click("Done");

  show.click("Save…");
  show.type("A name for what is showing", "Sam's Blue Lotus");
  show.click("Save");
  EXPECT_TRUE(show.screen->find("Previous scene/Sam's Blue Lotus")) << "on the bar";
  show.click("Export");
  EXPECT_THAT(text_of("exports/Sam's-Blue-Lotus.toml"),
              AllOf(HasSubstr("sin(5"), HasSubstr("finish.glow.kick")));

  show.click("Scenes");
  show.type("Search", "blue lotus");
  show.right_click("Wild/Sam's Blue Lotus");
  show.type("Its name", "Mr. Blue");
  show.click("Rename");
  EXPECT_EQ(user_library_files(folders), std::vector{folders.scenes() / "Mr--Blue.toml"});
  EXPECT_EQ(show.scene().title(), "Mr. Blue");
  show.ask("delete scene Mr. Blue");
  show.click("Deleted Mr. Blue/Undo");
  EXPECT_EQ(user_library_files(folders).size(), 1);
}

}  // namespace
}  // namespace emberscope
