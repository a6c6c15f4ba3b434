#include "emberscope/files/library/scene_file.hpp"

#include "emberscope/files/library/library_files.hpp"
#include "support/refusal.hpp"
#include "support/scratch.hpp"

namespace emberscope {
namespace {

Scene scene_from(std::string_view text) {
  return parse_scene(text, "mine.toml", {built_in_library()});
}

TEST(SceneFile, EveryBuiltInSceneComesBackFromBeingStored) {
  for (const SceneRef& scene : built_in_library().scenes) {
    EXPECT_TRUE(scene_from(scene_text(*scene, "mine.toml")) == *scene) << scene->name;
  }
}

TEST(SceneFile, ANumberOfManyDigitsComesBackExactlyAndAShortOneStaysShort) {
  const Scene scene =
      scene_from("wave.size = 1.2345678\nwave.x = 0.1\nreact.wave.y.bass = 0.12345678");
  EXPECT_TRUE(scene_from(scene_text(scene, "mine.toml")) == scene);
  EXPECT_THAT(scene_text(scene, "mine.toml"), HasSubstr("\nx = 0.1\n"));
}

TEST(SceneFile, ASlotOutlivesThePaletteFileThatItNames) {
  const Scratch scratch;
  const Path slot = scratch.write("3.toml", "palette.name = 'moved.map'\nwave.size = 2");
  Problems problems;
  const SceneRef scene = restore_scene(slot, built_in_library(), problems);
  ASSERT_NE(scene, nullptr);
  EXPECT_EQ(scene->look.wave.pen.size, 2);
  EXPECT_THAT(problems, ElementsAre(HasSubstr("moved.map")));
}

TEST(SceneFile, ReadsAsPeopleTypeIt) {
  const Scene clean = scene_from(
      "[flame]\nmode = 'custom'\nstencil = '0 0 0 0 1 0 0 2 0'\n[react]\nwave.size.bass = 0.5\n");
  EXPECT_EQ(clean.look.flame.stencil.at(0, 1), 2);
  EXPECT_TRUE(
      clean ==
      scene_from(
          "\xEF\xBB\xBF\r\n[Flame]\r\nMode = \"Custom\"\r\nstencil = [[0,0,0],[0,1,0],[0,2,0]]\r\n"
          "[REACT]\r\n\"Wave.Size\" = { Bass = 0.5 }\r\n"));
}

TEST(SceneFile, ARefusalNamesTheFileAndTheLine) {
  const auto refused = [](std::string_view text) { return refusal([&] { scene_from(text); }); };
  EXPECT_THAT(refused("\n[flame\n"), HasSubstr("mine.toml:2:"));
  EXPECT_THAT(refused("[flame]\n\nmode = 'upp'"), HasSubstr("mine.toml:3: flame.mode"));
  EXPECT_THAT(refused("[flame]\nmode = 'up'\nMODE = 'down'"),
              HasSubstr("mine.toml:3: 'flame.mode' is given twice"));
  EXPECT_THAT(refused("flash.limit = false"), HasSubstr("a scene cannot hold flash.limit"));
  EXPECT_THAT(refused("react.wave.size.base = 1"), HasSubstr("nearest: bass"));
  for (const char* newer : {"format = 3", "format = 3.0", "format = 4e87", "format = inf"})
    EXPECT_THAT(refused(newer), HasSubstr("newer version")) << newer;
  for (const char* odd : {"format = '1'", "format = 1.5", "format = -4e87", "format = nan"})
    EXPECT_THAT(refused(odd), HasSubstr("a whole number, unquoted")) << odd;
  EXPECT_THAT(refused("# To do\n"), HasSubstr("mine.toml: holds no settings"));
  std::string deep;
  for (int i = 0; i < 200'000; ++i) deep += "a.";
  EXPECT_THAT(refused(deep + "a = 1"), HasSubstr("limit"));
}

TEST(SceneFile, APathStartsFromTheScenesFolderAndSurvivesStoring) {
  const Scratch scratch;
  scratch.write("é/red.hex", "ff0000");
  const Scene scene =
      read_scene(scratch.write("é/a.toml", "palette.name = 'red.hex'"), built_in_library());
  store_scene(LockedFile{scratch / "slots/1.toml"}, scene);
  EXPECT_EQ(read_scene(scratch / "slots/1.toml", built_in_library()).look.palette.name->colours[7],
            rgb(255, 0, 0));
}

TEST(UserLibrary, ScenesCanBeBehindOneAnotherInACircleByNameOrByPath) {
  const Scratch scratch;
  scratch.write("scenes/a.toml", "back.scene = 'z'\nflame.cooling = 7");
  scratch.write("scenes/z.toml", "back.scene = 'a.toml'\nflame.cooling = 9");
  Problems problems;
  const Library library = load_library({.config = scratch / ""}, built_in_library(), problems);
  ASSERT_EQ(problems, Problems{});
  for (const auto& [name, cooling] : {std::pair{"a", 9}, {"z", 7}}) {
    const Look& behind = *library.scene(name)->look.back.scene.look;
    EXPECT_EQ(behind.flame.cooling, cooling);
    EXPECT_FALSE(behind.back.scene.look);
  }
  EXPECT_EQ(load_library({.config = scratch / ""}, library, problems).scene("a"),
            library.scene("a"));
  store_scene(LockedFile{scratch / "slots/1.toml"}, *library.scene("z"));
  EXPECT_TRUE(read_scene(scratch / "slots/1.toml", library) == *library.scene("z"));
}

TEST(UserLibrary, AddsAndReplacesAndKeepsTheLastGoodVersionOfABrokenFile) {
  const Scratch scratch;
  const Folders folders{.config = scratch / ""};
  scratch.write("palettes/My Red.HEX", "ff0000");
  scratch.write("scenes/pyre.toml", "palette.name = 'my-red'");
  Problems problems;
  const Library first = load_library(folders, built_in_library(), problems);
  EXPECT_TRUE(problems.empty());
  EXPECT_EQ(first.scenes.size(), built_in_library().scenes.size());
  EXPECT_EQ(first.scene("pyre")->look.palette.name->name, "My-Red");

  scratch.write("scenes/pyre.toml", "palette.name = ");
  EXPECT_EQ(load_library(folders, first, problems).scene("pyre"), first.scene("pyre"));
  EXPECT_THAT(problems, ElementsAre(HasSubstr("pyre.toml:1:")));
}

TEST(UserLibrary, FilesThatGiveOneNameAreReported) {
  const Scratch scratch;
  const Folders folders{.config = scratch / ""};
  scratch.write("palettes/My Red.hex", "ff0000");
  scratch.write("palettes/my-red.map", "255 0 0");
  const Path scene = scratch.write("scenes/My Red.toml", "energy = 1");
  Problems problems;
  load_library(folders, built_in_library(), problems);
  EXPECT_THAT(problems, ElementsAre(HasSubstr("My Red.hex: hidden by my-red.map")));
  EXPECT_EQ(file_for_name(folders.scenes(), "my-red"), scene);
}

}  // namespace
}  // namespace emberscope
