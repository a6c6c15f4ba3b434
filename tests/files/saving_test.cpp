#include <thread>

#include "emberscope/files/library/scene_file.hpp"
#include "emberscope/files/saved/bindings_file.hpp"
#include "emberscope/files/saved/settings_file.hpp"
#include "emberscope/files/saved/stats_file.hpp"
#include "support/refusal.hpp"
#include "support/scratch.hpp"
#include "support/show.hpp"

namespace emberscope {
namespace {

Commands stored_settings(const Path& path) {
  Problems problems;
  Commands commands = read_settings(path, built_in_library(), problems);
  EXPECT_EQ(problems, Problems{});
  return commands;
}

TEST(Saving, TwoCopiesKeepEachOthersChanges) {
  const Scratch scratch;
  const auto star_many = [&](char copy) {
    for (int i = 0; i < 10; ++i) {
      store_settings(scratch / "settings.toml",
                     Commands{Rate{fmt::format("{}{}", copy, i), Rating::kStarred}});
    }
  };
  {
    const std::jthread other{star_many, 'a'};
    star_many('b');
  }
  EXPECT_EQ(stored_settings(scratch / "settings.toml").size(), 20);
}

TEST(Saving, ASceneOfAnyNameCanBeStarred) {
  const Scratch scratch;
  for (char letter = ' '; letter <= '~'; ++letter) {
    const Rate star{fmt::format("Sam{}s", letter), Rating::kStarred};
    store_settings(scratch.write("settings.toml", ""), Commands{star});
    EXPECT_EQ(std::get<Rate>(stored_settings(scratch / "settings.toml").at(0)).scene, star.scene);
  }
}

TEST(Saving, ACaptionThatIsNotUtf8DamagesNoFile) {
  const Scratch scratch;
  store_settings(scratch / "settings.toml", Commands{set("caption.text", Caption{"a\xFF\xC3"})});
  EXPECT_EQ(stored_settings(scratch / "settings.toml").size(), 1);
}

TEST(Saving, AChangeReplacesAKeyTypedInAnotherCase) {
  const Scratch scratch;
  const Path path = scratch.write("settings.toml", "[Director]\nWildness = 0.9\n");
  store_settings(path, Commands{set("director.wildness", 0.1F)});
  const Commands commands = stored_settings(path);
  ASSERT_EQ(commands.size(), 1);
  EXPECT_EQ(std::get<float>(std::get<Set>(commands[0]).value), 0.1F);
}

TEST(Saving, ADamagedOrNewerFileIsReportedAndNeverOverwritten) {
  const Scratch scratch;
  for (const std::string& text :
       {std::string{"[director\n"}, std::string{"format = 2\n"}, std::string(50, '\0')}) {
    const Path path = scratch.write("kept.toml", text);
    EXPECT_THAT(refusal([&] { store_settings(path, Commands{set("director.on", false)}); }),
                HasSubstr("kept.toml"));
    EXPECT_THAT(refusal([&] { store_binding(path, "cc 1 1", "tap"); }), HasSubstr("kept.toml"));
    EXPECT_EQ(read_file(path, kMebibyte), text);
  }
}

TEST(Saving, ASceneReplacesADamagedFileAndKeepsItButNeverReplacesANewerOne) {
  const Scratch scratch;
  const Scene& scene = *built_in_library().scenes[0];
  store_scene(LockedFile{scratch.write("look.toml", "[flame\n")}, scene);
  EXPECT_TRUE(read_scene(scratch / "look.toml", built_in_library()) == scene);
  EXPECT_EQ(read_file(scratch / "look.toml.damaged", kMebibyte), "[flame\n");

  const Path newer = scratch.write("newer.toml", "format = 3\n");
  EXPECT_THAT(refusal([&] { store_scene(LockedFile{newer}, scene); }), HasSubstr("newer version"));
  EXPECT_EQ(read_file(newer, kMebibyte), "format = 3\n");
}

TEST(Saving, TheFaultsOfOtherFilesCostAFileNothing) {
  Problems problems(500, "a bad palette");
  EXPECT_EQ(parse_settings("audio.delay = 9", "s.toml", {built_in_library()}, problems).size(), 1);
}

TEST(Saving, ClearsTheDraftsOfKilledCopiesAndOnlyThose) {
  const Scratch scratch;
  const PendingFile in_use{scratch / "a.png"};
  const Path stale = scratch.write(".emberscope-123-0.part", "half");
  const Path download = scratch.write("song.mp3.part", "half");
  PendingFile{scratch / "b.png"}.commit("whole");
  EXPECT_FALSE(is_present(stale));
  EXPECT_TRUE(is_present(in_use.draft()));
  EXPECT_TRUE(is_present(download));
}

TEST(Saving, NoDraftIsSweptAwayWhileItIsInUse) {
  const Scratch scratch;
  const std::jthread sweeper{[&](const std::stop_token& stop) {
    while (!stop.stop_requested()) clear_stale_drafts(scratch / "");
  }};
  for (int round = 0; round < 1000; ++round) {
    const PendingFile file{scratch / "a.png"};
    std::this_thread::yield();
    ASSERT_TRUE(is_present(file.draft())) << round;
  }
}

TEST(Saving, AFileThatIsNumberedHasNoNameUntilItIsWhole) {
  const Scratch scratch;
  PendingFile file{scratch / "clip.mp4", PendingFile::IfTaken::kIsNumbered};
  EXPECT_FALSE(is_present(scratch / "clip.mp4"));
  scratch.write("clip.mp4", "came first");
  EXPECT_EQ(file.commit("ours"), scratch / "clip_2.mp4");
  EXPECT_EQ(read_file(scratch / "clip.mp4", kMebibyte), "came first");
}

TEST(Saving, StatisticsReplaceOnlyJson) {
  const Scratch scratch;
  const auto over = [&](std::string_view bytes) {
    return refusal([&] { const StatsFile stats{scratch.write("stats", bytes)}; });
  };
  for (const char* bytes : {"", "{}", "{\n  \"ticks\": 1\n}\n"})
    EXPECT_EQ(over(bytes), "(accepted)");
  for (const char* bytes : {"ID3", "[flame]", "{\\rtf1 Dear Zoe}"})
    EXPECT_THAT(over(bytes), HasSubstr("other than"));
}

}  // namespace
}  // namespace emberscope
