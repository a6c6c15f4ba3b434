#include <thread>
#include "app/application/thumbnails.hpp"
#include "app/headless_show.hpp"
#include "emberscope/files/library/samples.hpp"

namespace emberscope {

namespace {

using Editor = Home;

TEST_F(Editor, AWaveIsChosenFromPicturesAndBringsItsPlaceInOneStep) {
  HeadlessShow show{folders, {.sets = {"window.panels=true"}, .scene = "hearth"}};
  show.click("Look");
  show.click("Wave/list");
  show.click("drops");
  EXPECT_EQ(show.setting("wave.mode") + ' ' + show.setting("wave.y"), "drops 0");
  show.press("Ctrl+Z");
  EXPECT_EQ(show.setting("wave.mode") + ' ' + show.setting("wave.y"), "tongues -1");

  show.press("Shift+W");
  show.press("Shift+W");
  EXPECT_EQ(show.setting("wave.y"), "0") << "a key chooses too";
  show.ask("set wave.mode coals");
  EXPECT_EQ(show.setting("wave.y"), "0") << "but set changes only what it names";
}

TEST_F(Editor, InkBringsPaperAndLandBringsASky) {
  HeadlessShow show{folders, {.sets = {"window.panels=true"}, .scene = "pyre"}};
  show.click("Look");
  show.click("Material/list");
  show.click("ink");
  EXPECT_EQ(show.setting("ground.mode"), "paper");
  show.click("View/list");
  show.click("land");
  EXPECT_EQ(show.setting("ground.mode"), "sky");
}

TEST_F(Editor, SavingTakesADescriptionAndAnAuthor) {
  HeadlessShow show{folders, {.sets = {"window.panels=true"}}};
  show.click("Look");
  show.click("Save…");
  show.type("Who made it", "Zoë %s");
  show.type("What it looks like", "Silk at dusk");
  show.type("A name for what is showing", "mine");
  show.click("Save");
  EXPECT_THAT(text_of("config/scenes/mine.toml"),
              testing::AllOf(HasSubstr(R"(author = "Zoë %s")"),
                             HasSubstr(R"(description = "Silk at dusk")")));
  show.ask("save scene mine");
  EXPECT_EQ(show.scene().author + show.scene().description, "Zoë %sSilk at dusk");
}

TEST_F(Editor, AnExportOffersToShowItsFile) {
  HeadlessShow show{folders};
  show.ask("export scene");
  show.run(0.1F);
  show.click("Show in folder");
  EXPECT_TRUE(
      show.soon([&] { return show.shown_in_folder->get() == folders.exports / "silk.toml"; }));
}

TEST_F(Editor, EveryPicturedChoiceHasASample) {
  for (const Setting& setting : setting_table()) {
    if (!setting.has(kPictured)) continue;
    const Mode last{setting.choices.size() - 1};
    EXPECT_FALSE(sample_scene(setting, kNone).look == sample_scene(setting, last).look)
        << setting.key;
  }
}

TEST_F(Editor, AThumbnailIsKeptBetweenRunsUntilItsLookChanges) {
  const auto thumbnail = [&](const SceneRef& scene) {
    Thumbnails thumbnails{folders.thumbnails()};
    while (!thumbnails.of(scene)) std::this_thread::yield();
    return thumbnails.of(scene)->pixels;
  };
  const auto files = [&] {
    return std::distance(std::filesystem::directory_iterator{folders.thumbnails()}, {});
  };
  Scene scene = *built_in_library().scene("textbook");
  const std::vector first = thumbnail(std::make_shared<Scene>(scene));
  scene.name = "renamed";
  EXPECT_TRUE(thumbnail(std::make_shared<Scene>(scene)) == first);
  EXPECT_EQ(files(), 1);

  scene.look.palette.name =
      std::make_shared<Palette>(Palette{scene.look.palette.name->name, "", random_colours(1)});
  EXPECT_FALSE(thumbnail(std::make_shared<Scene>(scene)) == first);
  EXPECT_EQ(files(), 2);
}

}  // namespace

}  // namespace emberscope
