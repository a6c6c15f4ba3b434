#include <thread>

#include "emberscope/files/library/own_files.hpp"

#include "emberscope/files/library/library_files.hpp"
#include "emberscope/files/library/rename_scene.hpp"
#include "emberscope/files/library/scene_file.hpp"
#include "emberscope/files/saved/bindings_file.hpp"
#include "support/refusal.hpp"
#include "support/scratch.hpp"

namespace emberscope {
namespace {

class OwnFiles : public testing::Test {
 protected:
  Library library() const {
    Problems problems;
    Library loaded = load_library(folders, built_in_library(), problems);
    EXPECT_EQ(problems, Problems{});
    return loaded;
  }

  std::string text_of(const char* file) const { return read_file(scratch / file, kMebibyte); }

  Scratch scratch;
  Folders folders{.config = scratch / "config",
                  .data = scratch / "data",
                  .state = scratch / "state",
                  .exports = scratch / "exports"};
};

TEST_F(OwnFiles, RenamingChangesTheNameWhereverItIsUsedAndNothingElse) {
  scratch.write("config/scenes/Old One.toml", "# mine\nback.scene = 'old-one'");
  scratch.write("config/scenes/front.toml",
                "\xEF\xBB\xBF"
                "description = \"old-one\"\r\nback = { level = 1, scene = \"OLD one\" } # é\r\n");
  scratch.write("config/sets/late.toml",
                "scenes = ['é.toml', 'old-one', # first\n 'pyre', \"old-one\"]");
  scratch.write("config/keys.toml",
                "[bindings]\nQ = 'scene old-one'\nE = 'set message.text old-one'");
  EXPECT_EQ(rename_own_scene(folders, library(), {"old-one", "zoë"}), Problems{});

  EXPECT_EQ(text_of("config/scenes/zoë.toml"), "# mine\nback.scene = \"zoë\"");
  EXPECT_EQ(text_of("config/scenes/front.toml"),
            "\xEF\xBB\xBF"
            "description = \"old-one\"\r\nback = { level = 1, scene = \"zoë\" } # é\r\n");
  EXPECT_EQ(text_of("config/sets/late.toml"),
            "scenes = ['é.toml', \"zoë\", # first\n 'pyre', \"zoë\"]");
  EXPECT_EQ(text_of("config/keys.toml"),
            "[bindings]\nQ = \"scene zoë\"\nE = 'set message.text old-one'");
  EXPECT_EQ(library().scene("old-one"), nullptr);
  EXPECT_THAT(refusal([&] {
                rename_own_scene(folders, library(), {"zoë", "Pyre"});
              }),
              HasSubstr("taken"));
  EXPECT_THAT(refusal([&] {
                rename_own_scene(folders, library(), {"pyre", "x"});
              }),
              HasSubstr("built in"));
}

TEST_F(OwnFiles, RenamingLeavesTheOldFileForOneThatCannotFollow) {
  scratch.write("config/scenes/far.toml", "energy = 1");
  scratch.write("config/scenes/near.toml", "back.scene = './far.toml'");
  const Library known = library();
  scratch.write("config/sets/broken.toml", "scenes = ['far'");
  scratch.write("config/sets/other.toml", "scenes = ['pyre'");
  EXPECT_THAT(rename_own_scene(folders, known, {"far", "Distant"}),
              ElementsAre(HasSubstr("broken.toml")));
  EXPECT_EQ(text_of("config/scenes/near.toml"), "back.scene = \"Distant\"");
  EXPECT_EQ(text_of("config/scenes/far.toml"), "energy = 1");
  EXPECT_EQ(rename_own_scene(folders, known, {"Distant", "distant"}), Problems{});
  EXPECT_EQ(text_of("config/scenes/distant.toml"), "energy = 1");
}

TEST_F(OwnFiles, RenamingToAnotherLetterCaseReplacesNoOtherFile) {
  scratch.write("config/scenes/tide.toml", "energy = 0");
  scratch.write("config/scenes/Tide.toml", "energy = 1");
  if (text_of("config/scenes/tide.toml") != "energy = 0") GTEST_SKIP() << "they are one file here";
  Problems hidden;
  const Library known = load_library(folders, built_in_library(), hidden);
  EXPECT_THAT(refusal([&] {
                rename_own_scene(folders, known, {"tide", "Tide"});
              }),
              HasSubstr("taken"));
  EXPECT_EQ(text_of("config/scenes/tide.toml"), "energy = 0");
  EXPECT_EQ(text_of("config/scenes/Tide.toml"), "energy = 1");
}

TEST_F(OwnFiles, RenamingLosesNothingThatAnotherCopySavesMeanwhile) {
  constexpr int kRounds = 20;
  scratch.write("config/scenes/s0.toml", "energy = 1");
  scratch.write("config/keys.toml", "[bindings]\nQ = 'star s0'\n");
  {
    const std::jthread other{[&] {
      for (int round = 0; round < kRounds; ++round)
        store_binding(folders.keys(), fmt::format("k{}", round), "tap");
    }};
    for (int round = 0; round < kRounds; ++round) {
      rename_own_scene(folders, built_in_library(),
                       {fmt::format("s{}", round), fmt::format("s{}", round + 1)});
    }
  }
  const std::string keys = text_of("config/keys.toml");
  EXPECT_THAT(keys, HasSubstr(fmt::format("star s{}", kRounds)));
  for (int round = 0; round < kRounds; ++round)
    EXPECT_THAT(keys, HasSubstr(fmt::format("k{} =", round)));
}

TEST_F(OwnFiles, ANameIsKeptAsItWasTypedThroughACopyAnExportAndARename) {
  scratch.write("config/scenes/My Fire.toml", "energy = 1 # hot");
  EXPECT_EQ(library().scene("my-fire")->title(), "My Fire");
  rename_own_scene(folders, library(), {"My-Fire", "Mr--Blue", "Mr. Blue"});
  const SceneRef scene = library().scene("mr. blue");
  ASSERT_NE(scene, nullptr);
  EXPECT_EQ(scene->title(), "Mr. Blue");
  EXPECT_EQ(read_scene(export_scene(folders, *scene), library()).title(), "Mr. Blue");
  duplicate_scene(folders, library(), *scene);
  EXPECT_EQ(library().scene("Mr--Blue-2")->title(), "Mr. Blue 2");
  std::filesystem::copy(folders.scenes() / "Mr--Blue.toml", folders.scenes() / "red.toml");
  EXPECT_EQ(library().scene("red")->title(), "red") << "a copy made by hand has its file's name";
}

TEST_F(OwnFiles, AnEditIsNotTakenBackOverALaterOne) {
  Scene scene = *built_in_library().scene("silk");
  const FileEdit saved = save_own_scene(folders, scene, Replacing::kRefused).value_or(FileEdit{});
  EXPECT_FALSE(save_own_scene(folders, scene, Replacing::kRefused));
  scratch.write("config/scenes/silk.toml", "energy = 1");
  EXPECT_THAT(refusal([&] { repeat_edit(saved.reversed()); }), HasSubstr("has changed since"));
  EXPECT_EQ(text_of("config/scenes/silk.toml"), "energy = 1");
}

TEST_F(OwnFiles, ASetListWithAFaultIsNotSavedOver) {
  const Library known = library();
  scratch.write("config/sets/late.toml", "scense = ['pyre']");
  EXPECT_THAT(refusal([&] {
                save_own_set(folders, known, {.name = "late", .listed = {"sun"}},
                             Replacing::kAllowed);
              }),
              HasSubstr("scense"));
  EXPECT_EQ(text_of("config/sets/late.toml"), "scense = ['pyre']");
}

TEST_F(OwnFiles, ADeletionCanBeUndoneAndLeavesNoSceneWithoutItsBack) {
  scratch.write("config/scenes/far.toml", "energy = 1 # hot");
  scratch.write("config/scenes/near.toml", "back.scene = 'far'");
  EXPECT_THAT(refusal([&] { delete_own_scene(folders, library(), "far"); }),
              HasSubstr("near has it behind"));
  delete_own_scene(folders, library(), "near");
  const FileEdit deleted = delete_own_scene(folders, library(), "far");
  EXPECT_TRUE(library().own_scenes.empty());
  repeat_edit(deleted.reversed());
  EXPECT_FALSE(is_present(folders.scenes() / "far.toml.deleted"));
  EXPECT_EQ(text_of("config/scenes/far.toml"), "energy = 1 # hot");
}

TEST_F(OwnFiles, ADuplicateHasTheLookAndTheCommentsUnderAFreeName) {
  const SceneRef original = built_in_library().scene("rosette");
  EXPECT_EQ(duplicate_scene(folders, library(), *original).item.name, "rosette-2");
  EXPECT_EQ(duplicate_scene(folders, library(), *original).item.name, "rosette-3");
  EXPECT_TRUE(library().scene("rosette-3")->look == original->look);
  EXPECT_THAT(text_of("config/scenes/rosette-3.toml"), HasSubstr("six petals"));
}

TEST_F(OwnFiles, AnExportNeedsNothingOfTheCopyThatMadeIt) {
  scratch.write("config/palettes/mine.hex", "#000 #123 #f80");
  scratch.write("config/scenes/far.toml",
                "palette.name = 'mine'\nwave.fx = 'u^2'\nreact.wave.x.bass = 1");
  scratch.write("config/scenes/near.toml",
                "palette.second = '../palettes/mine.hex'\nback.scene = 'far'");
  const Look made = library().scene("near")->look;
  const Path file = export_scene(folders, *library().scene("near"));
  std::filesystem::remove_all(folders.config);

  for (int time = 0; time < 2; ++time)
    EXPECT_EQ(import_scene(folders, library(), file).item.name, "near");
  const Scene imported = *library().scene("near");
  const Look& far = *imported.look.back.scene.look;
  EXPECT_TRUE(imported.look.palette.second.palette->colours ==
              made.palette.second.palette->colours);
  EXPECT_TRUE(far.palette.name->colours == made.back.scene.look->palette.name->colours);
  EXPECT_TRUE(far.wave == made.back.scene.look->wave && far.ties == made.back.scene.look->ties);
  EXPECT_EQ(scene_text(parse_scene(scene_text(imported, file), file, {library()}), file),
            scene_text(imported, file));
}

TEST_F(OwnFiles, AnImportedSceneStillFindsTheFilesBesideIt) {
  scratch.write("gift/warm.hex", "#000 #f80");
  const Scene scene =
      import_scene(folders, library(), scratch.write("gift/pyre.toml", "palette.name = 'warm.hex'"))
          .item;
  EXPECT_EQ(scene.name, "pyre-2");
  EXPECT_EQ(library().scene("pyre-2")->look.palette.name->colours[255], rgb(255, 136, 0));
}

TEST_F(OwnFiles, ASavedPaletteComesBackExactlyAndReplacesNone) {
  const Colours colours = random_colours(5);
  EXPECT_EQ(save_own_palette(folders, library(), {"ice", "Mine", colours}).item.name, "ice-2");
  EXPECT_TRUE(library().palette("ice-2")->colours == colours);
}

}  // namespace
}  // namespace emberscope
