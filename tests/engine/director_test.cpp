#include <gtest/gtest.h>

#include <set>

#include "emberscope/model/scene/recombine.hpp"
#include "emberscope/stages/mirror.hpp"
#include "engine/directing/contrast.hpp"
#include "support/fields.hpp"
#include "support/show.hpp"

namespace emberscope {
namespace {

/// The director alone, on made-up music with a bar every two seconds and a phrase every eight.
class Directing : public testing::Test {
 protected:
  struct Change {
    int tick;
    SceneRef scene;
    float hue;
  };

  std::vector<Change> changes_in(float seconds) {
    std::vector<Change> changes;
    for (int end = tick + ticks_in(seconds); tick < end; ++tick) {
      audio.bar = tick % 120 == 0;
      audio.section.line = !audio.bar        ? BarLine::kNotNow
                           : tick % 480 == 0 ? phrase
                                             : BarLine::kPlain;
      if (const auto next = director.next({audio, settings, library, ratings, heat})) {
        director.note({.new_scene = true}, *next->scene);
        settings.look = next->scene->look;
        changes.push_back({tick, next->scene, next->hue});
      }
    }
    return changes;
  }

  float mean_energy() {
    float sum = 0;
    const auto changes = changes_in(1200);
    for (const Change& change : changes) sum += change.scene->energy();
    return sum / real(changes.size());
  }

  void SetUp() override { director.note({.new_scene = true}, opening); }

  Library library = built_in_library();
  const Scene& opening = *library.scenes.front();
  Director director{1};
  AudioFrame audio{.silent = false,
                   .rhythm = {.locked = true},
                   .bar_phase = 0.5F,
                   .energy = 0.5F,
                   .fullness = 0.5F};
  BarLine phrase = BarLine::kPhrase;  ///< What each turns out to be.
  ShowSettings settings{.look = built_in_library().scenes.front()->look};
  Ratings ratings;
  float heat = 0.2F;
  int tick = 0;
};

TEST_F(Directing, ItsCountdownEndsWithinASectionOfTheChange) {
  phrase = BarLine::kSectionEnd;
  const float promised = director.seconds_to_change(settings);
  EXPECT_TRUE(changes_in(promised - 0.1F).empty());
  EXPECT_EQ(changes_in(8.2F).size(), 1);
  director.note({.by_hand = true}, opening);
  EXPECT_FLOAT_EQ(director.seconds_to_change(settings), 45);
  settings.master.calm = true;
  EXPECT_GT(director.seconds_to_change(settings), 60);
}

TEST_F(Directing, ChangesOnPhrasesAfterTheStayAndAvoidsRepeats) {
  const auto changes = changes_in(1200);
  ASSERT_GT(changes.size(), 30);
  int recombined = 0;
  for (std::size_t i = 1; i < changes.size(); ++i) {
    const Scene& scene = *changes[i].scene;
    EXPECT_EQ(changes[i].tick % 480, 0);
    EXPECT_GE(changes[i].tick - changes[i - 1].tick, ticks_in(settings.director.stay));
    EXPECT_EQ(scene.role, Role::kShow);
    recombined += scene.parent.empty() ? 0 : 1;
    for (std::size_t back = 1; back <= std::min<std::size_t>(i, 10); ++back) {
      EXPECT_NE(scene.name, changes[i - back].scene->name);
    }
  }
  EXPECT_GT(recombined, 2);
}

TEST_F(Directing, CalmPicksGentlerScenesAndKeepsThemThroughDrops) {
  const float usual = mean_energy();
  settings.master.calm = true;
  EXPECT_LT(mean_energy(), usual - 0.1F);
  audio.drop = true;
  EXPECT_LE(changes_in(300).size(), 3);
}

TEST_F(Directing, CalmLeavesAWildSceneAtOnceAndAGentleOneAlone) {
  for (const float energy : {0.9F, 0.2F, 0.6F, 0.4F}) {
    settings.master.calm = false;
    director.note({.new_scene = true}, {.stated_energy = energy});
    EXPECT_TRUE(changes_in(1).empty());
    settings.master.calm = true;
    director.note({.calmed = true}, {.stated_energy = energy});
    EXPECT_EQ(changes_in(5).size(), energy > 0.5F ? 1 : 0) << energy;
  }
}

TEST_F(Directing, ADropOrANewTrackChangesTheSceneAtOnceButNotWithinTheStay) {
  audio.fullness = 0.9F;
  audio.drop = true;
  audio.build = 1;
  EXPECT_TRUE(changes_in(9).empty());
  EXPECT_EQ(changes_in(1.1F).size(), 1);
  audio.drop = false;
  audio.build = 0;
  EXPECT_TRUE(changes_in(11).empty());
  director.note({.new_track = true}, opening);
  EXPECT_EQ(changes_in(0.1F).size(), 1);
}

TEST_F(Directing, ChoosesByTheMusicAndTheWildness) {
  audio.fullness = 0.1F;
  const float calm_music = mean_energy();
  audio.fullness = 0.9F;
  const float wild_music = mean_energy();
  settings.director.wildness = 0;
  EXPECT_GT(wild_music, calm_music + 0.15F);
  EXPECT_LT(mean_energy(), wild_music - 0.15F);
}

TEST_F(Directing, LeavesASceneThatIsTooWildForTheMusicAtTheNextBar) {
  director.note({.new_scene = true}, {.stated_energy = 0.95F});
  audio.fullness = 0.95F;
  EXPECT_TRUE(changes_in(12.5F).empty());
  audio.fullness = 0.05F;
  const auto changes = changes_in(2);
  ASSERT_EQ(changes.size(), 1);
  EXPECT_EQ(changes[0].tick % 120, 0);
  EXPECT_LT(changes[0].scene->energy(), 0.4F);
}

TEST_F(Directing, ChangesOnTheLineOnWhichTheBandStopsOrComesIn) {
  director.note({.new_scene = true}, {.stated_energy = 0.8F});
  audio.fullness = 0.8F;
  EXPECT_TRUE(changes_in(15).empty());
  phrase = BarLine::kBandStops;
  audio.fullness = 0.5F;
  const Change quiet = changes_in(16).at(0);
  phrase = BarLine::kBandEnters;
  const Change full = changes_in(2).at(0);
  EXPECT_EQ(std::pair(quiet.tick, full.tick), std::pair(960, 1920));
  EXPECT_LT(quiet.scene->energy(), full.scene->energy());
}

TEST_F(Directing, ASectionThatComesBackHasItsSceneAgainButNotInTheNextTrack) {
  const auto scene_for = [&](int music) {
    audio.section.next_music = music;
    SceneRef scene = changes_in(2).at(0).scene;
    audio.section = {.music = music, .bars = 2};
    phrase = BarLine::kPhrase;
    EXPECT_TRUE(changes_in(22).empty());
    phrase = BarLine::kSectionEnd;
    return scene;
  };
  changes_in(23);
  phrase = BarLine::kSectionEnd;
  const SceneRef verse = scene_for(1);
  const SceneRef chorus = scene_for(2);
  EXPECT_EQ(scene_for(1), verse);
  EXPECT_EQ(scene_for(2), chorus);
  director.note({.new_track = true}, opening);
  audio.section.next_music = 1;
  for (const Change& change : changes_in(30)) EXPECT_NE(change.scene, verse);
}

TEST_F(Directing, SavesItsBiggestScenesForDrops) {
  audio.fullness = 0.8F;
  for (const Change& change : changes_in(2000)) EXPECT_LT(change.scene->energy(), 0.85F);
  float sum = 0;
  for (int drop = 0; drop < 10; ++drop) {
    changes_in(60);
    director.note({.new_scene = true}, {.stated_energy = 0.6F});
    changes_in(11);
    audio.drop = true;
    audio.build = 1;
    sum += changes_in(kTickSeconds).at(0).scene->energy();
    audio.drop = false;
    audio.build = 0;
  }
  EXPECT_GT(sum / 10, 0.75F);
}

TEST_F(Directing, NeighboursDifferInShape) {
  const auto changes = changes_in(80'000);  // Few pairs are alike, so it takes many.
  const auto alike = [&](std::size_t apart) {
    int count = 0;
    for (std::size_t i = apart; i < changes.size(); ++i)
      count +=
          shape_contrast(changes[i - apart].scene->look, changes[i].scene->look) < 0.4F ? 1 : 0;
    return count;
  };
  EXPECT_LT(2 * alike(1), alike(5));
}

TEST_F(Directing, ATrackKeepsToRelatedColoursAndTheNextHasOthers) {
  constexpr int kTracks = 30;
  float within_tracks = 0;
  Vec2 of_all;
  for (int track = 0; track < kTracks; ++track) {
    director.note({.new_track = true}, opening);
    const auto changes = changes_in(140);
    Vec2 mean;
    for (const Change& change : changes) {
      const Vec2 colour = change.scene->activity.get().value_or(Activity{}).colour;
      mean = mean + polar(1 / real(changes.size()), hue_of(colour) + change.hue);
    }
    within_tracks += length(mean) / kTracks;
    of_all = of_all + mean * (1.0F / kTracks);
  }
  EXPECT_GT(within_tracks, 0.7F);
  EXPECT_LT(length(of_all), 0.4F);
}

TEST_F(Directing, LeavesLockedStagesAlone) {
  ShowState show{std::make_shared<Library>(library), nullptr, 1};
  show.apply(set("lock.warp", true));
  show.apply(set("lock.palette", true));
  const Look& look = show.settings().look;
  const Look before = look;
  for (const Change& change : changes_in(300)) {
    show.direct({change.scene, 1.2F, change.hue});
    EXPECT_TRUE(look.palette == before.palette && look.warp == before.warp);
  }
  EXPECT_FALSE(look.wave == before.wave);
}

TEST_F(Directing, RespectsAChangeByHandForAWhile) {
  changes_in(20);
  director.note({.by_hand = true}, opening);
  EXPECT_TRUE(changes_in(44).empty());
  EXPECT_FALSE(changes_in(10).empty());
}

TEST_F(Directing, KeepsToFavouritesAndAwayFromBans) {
  ratings = {{"sun", Rating::kStarred}, {"ink", Rating::kStarred}, {"whirlpool", Rating::kBanned}};
  for (const Change& change : changes_in(2000)) EXPECT_NE(change.scene->name, "whirlpool");
  settings.director.favourites = true;
  std::set<std::string> names;
  for (const Change& change : changes_in(200)) names.insert(change.scene->name);
  EXPECT_EQ(names, (std::set<std::string>{"ink", "sun"}));
}

TEST_F(Directing, LeavesADudWithinTwoSeconds) {
  changes_in(5);
  heat = 0.01F;
  EXPECT_EQ(changes_in(2).size(), 1);
}

TEST_F(Directing, LeavesANewDudAfterASecondForAComposedSceneWhichGetsTime) {
  for (int i = 0; i < 30; ++i) {
    heat = 0.2F;
    changes_in(4);
    changes_in(0.2F);
    director.note({.new_scene = true}, Scene{.name = "any"});
    heat = 0;
    const auto changes = changes_in(4.9F);
    ASSERT_EQ(changes.size(), 1);
    EXPECT_EQ(tick - changes[0].tick, ticks_in(3.9F));
    EXPECT_EQ(changes[0].scene->parent, "");
  }
}

TEST_F(Directing, MusicTooFaintForAnySceneBringsNoRushOfChanges) {
  heat = 0;
  const auto changes = changes_in(41);
  ASSERT_EQ(changes.size(), 10);
  EXPECT_EQ(changes.front().tick, ticks_in(4));
}

TEST_F(Directing, ABannedIdleSceneIsNotShownInSilence) {
  audio = {.silent_seconds = 10};
  ratings = {{"hearth", Rating::kBanned}};
  EXPECT_TRUE(changes_in(5).empty());
  EXPECT_EQ(director.state(), Director::State::kIdle);
}

TEST_F(Directing, AStarredIdleScenePickedDuringMusicStaysLikeAnyOther) {
  ratings = {{"hearth", Rating::kStarred}, {"sun", Rating::kStarred}};
  settings.director.favourites = true;
  const auto changes = changes_in(300);
  ASSERT_GT(changes.size(), 4);
  EXPECT_TRUE(changes[0].scene->name == "hearth" || changes[1].scene->name == "hearth");
  for (std::size_t i = 1; i < changes.size(); ++i) {
    EXPECT_GE(changes[i].tick - changes[i - 1].tick, ticks_in(settings.director.stay));
  }
}

TEST_F(Directing, CutsOnADropAndSuitsOtherTransitionsToTheMusic) {
  using enum TransitionStyle;
  const auto styles = [&](float drive, bool by_hand) {
    audio.energy = audio.intensity = drive;
    std::set<TransitionStyle> seen;
    for (int i = 0; i < 30; ++i) seen.insert(director.style_for(audio, by_hand));
    return seen;
  };
  changes_in(5);
  EXPECT_EQ(styles(0.2F, false), (std::set{kFade, kMelt, kBurn}));
  EXPECT_EQ(styles(0.9F, false), (std::set{kRing, kWind, kBurn}));
  EXPECT_FALSE(styles(0.2F, true).contains(kFade));
  audio.drop = true;
  EXPECT_EQ(styles(0.9F, false), std::set{kCut});
}

TEST(Recombination, KeepsToPartsThatAreComposedForOneAnother) {
  const Library& library = built_in_library();
  const auto is_composed = [&](const Look& look, auto part) {
    return std::ranges::any_of(
        library.scenes, [&](const SceneRef& scene) { return part(scene->look) == part(look); });
  };
  int new_ones = 0;
  for (int i = 0; i < 200; ++i) {
    const Look look = library.recombinations->scene(i)->look;
    EXPECT_TRUE(is_composed(look, [](const Look& of) {
      const bool halves =
          named(mirrors(), "left-right").reflect == mirrors()[of.mirror.index].reflect;
      return std::tuple{of.palette.name->name, of.material.mode, of.dye.on, halves};
    }));
    EXPECT_TRUE(is_composed(look, [](const Look& of) {
      return std::tuple{of.warp.mode, of.mirror, of.view.mode};
    }));
    EXPECT_TRUE(is_composed(look, [](const Look& of) {
      return std::tuple{of.wave.mode, of.copies.mode};
    }));
    new_ones += is_composed(look,
                            [](const Look& of) {
                              return std::tuple{of.warp, of.wave, of.palette};
                            })
                    ? 0
                    : 1;
  }
  EXPECT_GT(new_ones, 170);
}

TEST(Director, KeepsToDarkScenesWhenAsked) {
  for (const char* set_list : {"none", "dinner"}) {
    TestShow show{{.size{32, 18}}};
    show.step({setting_to("director.set", set_list), set("director.stay", 2.0F),
               set("director.wildness", 1.0F), set("master.calm", false)});
    show.step({scene_named("watercolour")});
    show.step({set("director.dark", true)});
    show.step();
    std::set<std::string> shown;
    for (int second = 0; second < 24; ++second) {
      ASSERT_FALSE(lights_the_room(show.look())) << show.engine.scene().name;
      shown.insert(show.engine.scene().name);
      show.run(1);
    }
    EXPECT_GT(shown.size(), 3);
    for (int press = 0; press < 40; ++press) {
      show.step({press % 2 == 0 ? Action::kRandomScene : Action::kNextScene});
      ASSERT_FALSE(lights_the_room(show.look())) << show.engine.scene().name;
    }
  }
}

TEST(Director, IdlesInSilenceAndWakesAtOnce) {
  const Clip nothing = silence(1);
  TestShow show{{.size{480, 270}}};
  show.music = &nothing;
  show.run(7);
  EXPECT_EQ(show.engine.scene().role, Role::kIdle);
  EXPECT_GT(show.brightness(), 0.05F);
  show.music = &TestShow::groove();
  show.run(0.1F);
  EXPECT_EQ(show.engine.scene().role, Role::kShow);
}

}  // namespace
}  // namespace emberscope
