#include "emberscope/files/library/set_list_file.hpp"

#include "emberscope/files/library/library_files.hpp"
#include "support/refusal.hpp"
#include "support/scratch.hpp"

namespace emberscope {
namespace {

std::vector<std::string> names_in(const SetList& set) {
  std::vector<std::string> names(set.scenes.size());
  std::ranges::transform(set.scenes, names.begin(), &Scene::name);
  return names;
}

TEST(SetListFile, TheBuiltInOnesSkipNothing) {
  ASSERT_GE(built_in_library().sets.size(), 4);
  for (const SetListRef& set : built_in_library().sets) EXPECT_THAT(set->skipped, ElementsAre());
}

TEST(SetListFile, IsReadAsPeopleTypeItAndSkipsWhatIsUnknown) {
  const Scratch folder;
  folder.write("mine.toml", "energy = 0.1\n");
  const SetList set =
      read_set_list(folder.write("Late Night.toml",
                                 "\xEF\xBB\xBF"
                                 "Order = 'Shuffled'\r\n\r\nSCENES = ['Ring of Fire', 'pire',\r\n "
                                 "'mine.toml', 'gone.toml']\r\n"),
                    built_in_library());
  EXPECT_EQ(set.name, "Late-Night");
  EXPECT_TRUE(set.shuffled);
  EXPECT_THAT(names_in(set), ElementsAre("ring-of-fire", "mine"));
  EXPECT_THAT(set.skipped, ElementsAre(HasSubstr("'pire'"), HasSubstr("gone.toml")));
}

TEST(SetListFile, ARefusalNamesTheLineAndTheCause) {
  const auto refused = [](const std::string& text) {
    return refusal([&] { parse_set_list(text, "a.toml", {built_in_library()}); });
  };
  EXPECT_THAT(refused("\nscenes = 'pyre'"), HasSubstr("a.toml:2: scenes: takes a list"));
  EXPECT_THAT(refused("scenes = ['pyre', 3]"), HasSubstr("takes a list"));
  EXPECT_THAT(refused("scenes = []"), HasSubstr("lists no scenes"));
  EXPECT_THAT(refused("scenes = ['pyre']\norder = 'shufle'"), HasSubstr("shuffled"));
  EXPECT_THAT(refused("format = 2\nscenes = ['pyre']"), HasSubstr("newer version"));
}

TEST(SetListFile, IsStoredWholeAndTakesTheUsersVersionOfAScene) {
  const Scratch folder;
  const Folders folders{.config = folder / "config"};
  folder.write("config/scenes/silk.toml", "description = 'Mine'\n");
  store_set_list(LockedFile{folders.sets() / "late.toml"},
                 {.description = "Slow", .shuffled = true, .listed = {"silk", "not-here"}});
  Problems problems;
  const Library library = load_library(folders, built_in_library(), problems);
  const SetList& set = *library.set("late");
  EXPECT_EQ(std::tuple(set.description, set.shuffled, set.listed.back()),
            std::tuple("Slow", true, "not-here"));
  EXPECT_EQ(set.scenes.at(0)->description, "Mine");
  EXPECT_THAT(library.set("dinner")->scenes, testing::Contains(set.scenes[0]));
  EXPECT_TRUE(is_set_list_file(folders.sets() / "late.toml"));
  EXPECT_FALSE(is_set_list_file(folders.scenes() / "silk.toml"));
}

}  // namespace
}  // namespace emberscope
