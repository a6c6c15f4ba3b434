#include "emberscope/files/library/scene_file.hpp"
#include "emberscope/files/library/set_list_file.hpp"
#include "emberscope/files/saved/bindings_file.hpp"
#include "emberscope/files/saved/settings_file.hpp"
#include "support/refusal.hpp"
#include "support/scratch.hpp"
#include "support/show.hpp"

namespace emberscope {
namespace {

std::string after_saving(std::string_view text, const Commands& changes) {
  const Scratch scratch;
  store_settings(scratch.write("settings.toml", text), changes);
  return read_file(scratch / "settings.toml", kMebibyte);
}

TEST(Comments, AChangedSettingChangesNothingButItsValue) {
  EXPECT_EQ(after_saving("\xEF\xBB\xBF# Zoë's\r\nformat=1\r\n\r\n[Master]\r\n  speed = 2 # fast\r\n"
                         "# The garden\r\n[audio]\r\nDelay   =  120  # measured",
                         {set("audio.delay", 5)}),
            "\xEF\xBB\xBF# Zoë's\r\nformat=1\r\n\r\n[Master]\r\n  speed = 2 # fast\r\n"
            "# The garden\r\n[audio]\r\nDelay   =  5  # measured");
}

TEST(Comments, ANewSettingIsWrittenAsItsNeighboursAre) {
  const auto with_calm = [](const std::string& text) {
    return after_saving("format = 1\n" + text, {set("master.calm", true)}).substr(11);
  };
  EXPECT_EQ(with_calm("[master]\r\n  speed = 2 # a\r\n# b\r\n[audio]"),
            "[master]\r\n  speed = 2 # a\r\n  calm = true\r\n# b\r\n[audio]");
  EXPECT_EQ(with_calm("master.speed = 2\n# b\n"), "master.speed = 2\nmaster.calm = true\n# b\n");
  EXPECT_EQ(with_calm("master = { speed = 2 } # a"), "master = { speed = 2, calm = true } # a");
  EXPECT_EQ(with_calm("[master] # a\n"), "[master] # a\ncalm = true\n");
  EXPECT_EQ(with_calm("[audio]\ndelay = 1 # a"),
            "[audio]\ndelay = 1 # a\n\n[master]\ncalm = true\n");
}

TEST(Comments, OneOutlivesTheBindingThatItStoodBeside) {
  const Scratch scratch;
  const Path path = scratch.write(
      "midi.toml", "format = 1\n[bindings]\n# Left\n'cc 1 1' = 'tap' # red\n'cc 1 2' = 'star'\n");
  store_binding(path, "cc 1 1", "");
  store_binding(path, "cc 1 2", "");
  store_binding(path, "note 1 3", "set message.text #1");
  EXPECT_EQ(read_file(path, kMebibyte),
            "format = 1\n[bindings]\n\"note 1 3\" = \"set message.text #1\"\n# Left\n# red\n");
}

TEST(Comments, ThoseInASetListGoWithTheirScenes) {
  const Scratch scratch;
  const Path path = scratch.write("late.toml",
                                  "format = 1\norder = 'listed'\nscenes = [ # all\n  'pyre', # "
                                  "hot\n  # soft\n  'silk',\n  'sun' # gone\n]\n");
  store_set_list(LockedFile{path}, {.listed = {"silk", "ink", "pyre"}});
  EXPECT_EQ(read_file(path, kMebibyte),
            "format = 1\norder = 'listed'\nscenes = [\n  # soft\n  \"silk\",\n  \"ink\",\n"
            "  # all\n  # hot\n  \"pyre\",\n  # gone\n]\n");
}

/// Settings as people lay them out, with a numbered comment wherever one can stand.
class TypedSettings {
 public:
  explicit TypedSettings(Random& random)
      : random_(random), line_end_(random.chance(0.5F) ? "\r\n" : "\n") {
    std::string tables;
    for (const auto& [group, entries] : kGroups) {
      const int layout = random.below(5);
      if (layout == 0)
        text += fmt::format("{} = {{{}}}{}", group, fmt::join(entries, " , "), end_of_line());
      if (layout == 1) tables += fmt::format("[ {} ]{}", group, end_of_line());
      for (const std::string_view entry : entries) {
        if (layout == 1 && random.chance(0.7F))
          tables += fmt::format("\t{}{}", entry, end_of_line());
        if (layout == 2) text += fmt::format("{} . {}{}", group, entry, end_of_line());
      }
    }
    text += tables;
  }

  std::string text;

 private:
  using Group = std::pair<std::string_view, std::array<std::string_view, 2>>;
  static constexpr std::array kGroups{
      Group{"Master", {"speed=1.5", "calm = false"}},
      Group{"caption", {"text = 'é # = }'", "'x' = 1e-1"}},
      Group{"ratings", {"pyre = \"banned\"", "\"zoë\" = 'starred'"}}};

  std::string end_of_line() {
    return random_.chance(0.7F) ? fmt::format(" #! {} é, [x] {}", random_.below(1000), line_end_)
                                : line_end_;
  }

  Random& random_;
  std::string line_end_;
};

std::vector<std::string> comments_in(const std::string& text) {
  std::vector<std::string> comments;
  for (std::size_t at = text.find("#!"); at != std::string::npos; at = text.find("#!", at + 1))
    comments.push_back(text.substr(at, text.find_first_of("\r\n", at) - at));
  return comments;
}

void read_into(TestShow& show, const std::string& text) {
  Problems problems;
  for (const Command& command : parse_settings(text, "s.toml", {built_in_library()}, problems))
    show.engine.apply(command);
  EXPECT_EQ(problems, Problems{}) << text;
}

TEST(Comments, AllKeepTheirOrderWhateverTheLayoutAndTheChanges) {
  Random random{1, Stream::kTest};
  const Commands choices{set("master.speed", 0.5F),
                         set("master.brightness", 0.123F),
                         set("caption.text", Caption{"a \"b\"\n# c"}),
                         set("caption.y", 0.25F),
                         set("audio.delay", 7),
                         Rate{"pyre", Rating::kPlain},
                         Rate{"zoë", Rating::kPlain},
                         Rate{"a b.c", Rating::kStarred}};
  for (int round = 0; round < 60; ++round) {
    const std::string before = TypedSettings{random}.text;
    const Commands changes{random.pick(choices), random.pick(choices), random.pick(choices)};
    const std::string after = after_saving(before, changes);
    EXPECT_EQ(comments_in(after), comments_in(before)) << before << "\nbecame\n" << after;

    TestShow wanted{{.size = kSmallestField}};
    TestShow saved{{.size = kSmallestField}};
    read_into(wanted, before);
    for (const Command& change : changes) wanted.engine.apply(change);
    read_into(saved, after);
    EXPECT_EQ(saved.engine.scenes().ratings(), wanted.engine.scenes().ratings()) << after;
    for (const Setting& setting : setting_table()) {
      EXPECT_TRUE(!setting.of_show() ||
                  setting.get(saved.engine.settings()) == setting.get(wanted.engine.settings()))
          << setting.key << " in\n"
          << after;
    }
  }
}

TEST(Comments, AnySceneCanBeSavedOverAHandWrittenOne) {
  const Scratch scratch;
  const Path path =
      scratch.write("mine.toml",
                    "#! one\nflame.stencil = [0, 1, 0, #! two\n0, 0, 0, 0, 0, 0]\n"
                    "[back.scene.wave] #! three\nmode = 'halo' #! four\n"
                    "[react]\nwave.size.bass = 0.4 #! five\nwave.x = { mid = 1, beat = 2 }\n");
  const std::vector<std::string> comments = comments_in(read_file(path, kMebibyte));
  Scene with_inner = *built_in_library().scene("pyre");
  with_inner.look.back.scene.inside = true;
  for (const Scene& scene :
       {*built_in_library().scene("rosette"), with_inner, *built_in_library().scene("coral")}) {
    store_scene(LockedFile{path}, scene);
    EXPECT_TRUE(read_scene(path, built_in_library()) == scene) << read_file(path, kMebibyte);
    EXPECT_EQ(comments_in(read_file(path, kMebibyte)), comments);
  }
}

}  // namespace
}  // namespace emberscope
