#include "emberscope/files/scene_file.hpp"

#include "emberscope/files/library_files.hpp"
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
  EXPECT_THAT(refused("format = 2"), HasSubstr("newer version"));
  EXPECT_THAT(refused("format = '1'"), HasSubstr("unquoted"));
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
  store_scene(scratch / "slots/1.toml", scene);
  EXPECT_EQ(read_scene(scratch / "slots/1.toml", built_in_library()).look.palette.name->colours[7],
            rgb(255, 0, 0));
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

}  // namespace
}  // namespace emberscope
