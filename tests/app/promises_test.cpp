#include <gtest/gtest.h>

#include "app/application/bindings.hpp"
#include "app/application/saving/autosave.hpp"
#include "app/command_line/reference.hpp"
#include "emberscope/control/words/words.hpp"
#include "support/show.hpp"

namespace emberscope {
namespace {

TEST(Reference, IsCurrent) {
  EXPECT_TRUE(read_file(SOURCE_DIR "/docs/reference.md", kMebibyte) == markdown_reference())
      << "run scripts/docs";
  EXPECT_TRUE(read_file(SOURCE_DIR "/assets/emberscope.1", kMebibyte) == man_page())
      << "run scripts/docs";
}

TEST(StoredFiles, Format1OpensWhole) {
  const Path root = SOURCE_DIR "/tests/fixtures/format-1";
  const Folders folders{root / "config/emberscope", root / "data/emberscope",
                        root / "state/emberscope"};
  Problems problems;
  TestShow show;
  const Saved saved = read_saved(folders, built_in_library(), problems);
  ProgramSettings program;
  for (const Command& command : saved.commands) {
    const Setting* setting = setting_of(command);
    if (setting && !setting->of_show()) {
      setting->set(program, std::get<Set>(command).value);
    } else {
      show.engine.apply(command);
    }
  }
  show.step({Recall{3}});
  const BindingTables bindings = read_user_bindings(folders, built_in_library(), problems);
  const Library library = load_library(folders, built_in_library(), problems);
  EXPECT_EQ(problems, Problems{});
  EXPECT_TRUE(library.set("late")->shuffled && library.set("late")->scenes.size() == 2);
  EXPECT_EQ(library.set("after-dinner")->title(), "After Dinner");
  EXPECT_EQ(library.scene("blue-lotus")->title(), "Blue Lotus");
  EXPECT_TRUE(library.scene("blue-lotus")->look.flame.adapt);

  const Settings settings{show.engine.settings(), program};
  EXPECT_EQ(std::tuple(settings.source, settings.audio_delay, settings.director.wildness,
                       settings.window.width),
            std::tuple("demo", 180, 0.8F, 800));
  EXPECT_EQ(show.engine.scenes().ratings(),
            (Ratings{{"aurora", Rating::kStarred}, {"thunder", Rating::kBanned}}));
  const Look& look = settings.look;
  EXPECT_EQ(std::tuple(look.flame.stencil.at(0, 2), look.flame.divisor, look.wave2.pen.turn,
                       look.palette.name->name),
            std::tuple(-1, 7, 0.25F, "aurora"));
  EXPECT_EQ(look.ties.end() - look.ties.begin(), 2);
  EXPECT_EQ(describe(*bindings.keys.press({{"G"}})), "Set palette to gold");
  EXPECT_EQ(saved.queue, (SavedQueue{{"/music/one.ogg", "/music/Café #2.mp3"}, 1, 12.5}));
  EXPECT_FALSE(bindings.keys.press({{"F"}}));
  EXPECT_EQ(bindings.midi.list().size(), 2);
}

}  // namespace
}  // namespace emberscope
