#include <gtest/gtest.h>

#include "app/application/bindings.hpp"
#include "app/application/saving/autosave.hpp"
#include "app/command_line/reference.hpp"
#include "emberscope/control/words/words.hpp"
#include "emberscope/files/library/scene_file.hpp"
#include "emberscope/stages/mirror.hpp"
#include "support/fields.hpp"
#include "support/show.hpp"

namespace emberscope {
namespace {

TEST(Reference, IsCurrent) {
  EXPECT_TRUE(read_file(SOURCE_DIR "/docs/reference.md", kMebibyte) == markdown_reference())
      << "run scripts/docs";
  EXPECT_TRUE(read_file(SOURCE_DIR "/assets/emberscope.1", kMebibyte) == man_page())
      << "run scripts/docs";
}

TEST(StoredFiles, AFlipOfFormat1StillTurnsThePictureOverExactly) {
  for (const Size size : {Size{61, 35}, Size{854, 480}}) {
    const Field field = noise(size);
    for (const bool sideways : {true, false}) {
      const std::string text = fmt::format(
          "format = 1\nflame.mode = 'none'\npalette.name = 'grey'\nexposure.auto = "
          "false\nwave.mode = 'none'\nmirror.mode = 'flip-{}'",
          sideways ? 'x' : 'y');
      TestShow show{{.start = field}};
      show.step({ShowScene{
          std::make_shared<Scene>(parse_scene(text, "old.toml", {built_in_library()}))}});
      const Picture picture = show.picture();
      int wrong = 0;
      for (int i = 0; i < size.area(); i += 7) {
        const auto [y, x] = std::div(i, size.width);
        const int heat =
            sideways ? field.at(size.width - 1 - x, y) : field.at(x, size.height - 1 - y);
        wrong += picture.pixels[i] == show.look().palette.name->colours[heat] ? 0 : 1;
      }
      EXPECT_EQ(wrong, 0) << size.width << ' ' << sideways;
    }
  }
}

TEST(StoredFiles, ASceneOfFormat2OpensWhole) {
  const Scene scene =
      read_scene(SOURCE_DIR "/tests/fixtures/format-2/night-garden.toml", built_in_library());
  const Look& look = scene.look;
  EXPECT_EQ(std::tuple(scene.author, look.view.kind(), look.material.kind(), look.ground.kind(),
                       look.reaction.kind()),
            std::tuple("emberscope", ViewKind::kFloor, MaterialKind::kPaint, GroundKind::kNight,
                       ReactionKind::kCoral));
  EXPECT_EQ(std::tuple(look.dye.on, look.wave.pen.dye, look.copies.keep, look.view.flip),
            std::tuple(true, 1.5F, 0.9F, false));
  EXPECT_EQ(mirrors()[look.mirror.index].entry.name, "flip-x");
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
