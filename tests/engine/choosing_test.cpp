// Set lists, and changes by hand that wait.

#include <gmock/gmock.h>

#include "emberscope/files/library/set_list_file.hpp"
#include "support/show.hpp"

namespace emberscope {
namespace {

using testing::ElementsAre;

/// An engine on made-up music, with a beat every 30 ticks and a bar every 120.
class Choosing : public testing::Test {
 protected:
  void step(const Commands& commands = {}) {
    audio.beat = engine.ticks() % 30 == 0;
    audio.bar = engine.ticks() % 120 == 0;
    audio.section.line = audio.bar ? BarLine::kPhrase : BarLine::kNotNow;
    engine.step(audio, commands);
  }

  void run_to(std::int64_t tick) {
    while (engine.ticks() < tick) step();
  }

  void play_set(const std::string& text) {
    const auto list =
        std::make_shared<const SetList>(parse_set_list(text, "a.toml", {engine.library()}));
    step({set("director.set", list), set("director.stay", 2.0F), set("director.wildness", 1.0F)});
  }

  std::vector<std::string> next_scenes(std::size_t count) {
    std::vector<std::string> names;
    for (const std::int64_t end = engine.ticks() + ticks_in(120);
         names.size() < count && engine.ticks() < end;) {
      const std::size_t before = engine.log().scenes.size();
      step();
      if (engine.log().scenes.size() > before) names.push_back(engine.scene().name);
    }
    return names;
  }

  Engine engine{
      {.field = Field{{32, 18}}, .library = std::make_shared<Library>(built_in_library())}};
  AudioFrame audio{.silent = false, .rhythm = {.locked = true}, .energy = 0.5F};
};

TEST_F(Choosing, AListedSetBeginsAtOnceAndGoesRoundPastUnknownAndBannedScenes) {
  step({Rate{"ink", Rating::kBanned}, scene_named("sun")});
  play_set("scenes = ['galaxy', 'pyre', 'nothing', 'galaxy', 'ink', 'sun']");
  step();
  EXPECT_EQ(engine.scene().name, "galaxy");
  EXPECT_THAT(next_scenes(5), ElementsAre("pyre", "galaxy", "sun", "galaxy", "pyre"));
}

TEST_F(Choosing, TheNextSceneByHandIsTheSetsAndTheDirectorGoesOnFromIt) {
  play_set("scenes = ['galaxy', 'pyre', 'silk', 'sun']");
  step();
  step({Action::kPreviousScene, Action::kPreviousScene});
  EXPECT_EQ(engine.scene().name, "silk");
  EXPECT_THAT(next_scenes(2), ElementsAre("sun", "galaxy"));
}

TEST_F(Choosing, AShuffledSetShowsEachSceneOnceARound) {
  play_set("order = 'shuffled'\nscenes = ['galaxy', 'inferno', 'silk', 'sun']");
  for (int round = 0; round < 4; ++round)
    EXPECT_THAT(next_scenes(4), testing::UnorderedElementsAre("galaxy", "inferno", "silk", "sun"));
}

TEST_F(Choosing, ASetWithNoKnownSceneLeavesTheWholeLibrary) {
  play_set("scenes = ['nothing']");
  EXPECT_EQ(next_scenes(3).size(), 3);
}

TEST_F(Choosing, AChangeByHandWaitsForItsBeatOrBar) {
  for (const auto& [wait, asked, due] :
       {std::tuple{"beat", 10, 30}, {"bar", 40, 120}, {"bar", 240, 240}, {"none", 250, 250}}) {
    run_to(asked);
    step({setting_to("change.wait", wait), Action::kNextScene});
    EXPECT_EQ(engine.show().coming() != nullptr, due > asked);
    run_to(due + 1);
    EXPECT_EQ(engine.log().scenes.back().tick, due);
  }
}

TEST_F(Choosing, WhileAChangeWaitsNextGoesFurtherAndBackCallsItOff) {
  run_to(10);
  step({setting_to("change.wait", "bar"), Action::kNextScene, Action::kNextScene});
  EXPECT_EQ(engine.show().coming(), engine.library().scenes[2]);
  step({Action::kBack});
  run_to(130);
  EXPECT_EQ(engine.log().scenes.size(), 1);
}

TEST_F(Choosing, NothingWaitsForABeatThatHasGone) {
  run_to(10);
  step({setting_to("change.wait", "bar"), scene_named("silk")});
  audio.rhythm.locked = false;
  step();
  EXPECT_EQ(engine.scene().name, "silk");
}

}  // namespace
}  // namespace emberscope
