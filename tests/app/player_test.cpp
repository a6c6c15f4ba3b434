#include "app/headless_show.hpp"

namespace emberscope {
namespace {

std::vector<Path> numbered_tracks(int count) {
  std::vector<Path> paths(count);
  for (int track = 0; track < count; ++track)
    paths[track] = std::filesystem::absolute(fmt::format("/{}.ogg", track));
  return paths;
}

/// A queue from an earlier run, which has not been made the source.
class KeptQueue : public testing::Test {
 protected:
  Sound sound{Sound::Devices::kAbsent};
  QueuePlayer player{{numbered_tracks(40), 7, 30}, 1, sound};
};

TEST_F(KeptQueue, TheSameMusicGoesOnAndOtherMusicStartsAfresh) {
  player.replace(numbered_tracks(40));
  EXPECT_EQ(player.place(), (TrackPlace{7, 30}));
  player.replace(numbered_tracks(39));
  EXPECT_EQ(player.place(), TrackPlace{});
}

TEST_F(KeptQueue, AShufflePutsAllOthersAfterThePlayingTrackAndIsNotWhatIsKept) {
  player.follow({.shuffle = true});
  EXPECT_EQ(player.queue().order().front(), 7);
  EXPECT_FALSE(std::ranges::is_sorted(std::span{player.queue().order()}.subspan(1)));
  player.remove(39);
  EXPECT_EQ(player.take_unsaved(), (SavedQueue{numbered_tracks(39), 7, 30}));
}

TEST_F(KeptQueue, NewMusicOnShuffleStartsAnywhere) {
  player.replace(numbered_tracks(1000));
  player.follow({.shuffle = true});
  EXPECT_NE(player.place().track, 0);
  EXPECT_EQ(player.place().track, player.queue().order().front());
}

TEST_F(KeptQueue, RemovingThePlayingTrackMovesOnToTheNext) {
  player.move(20, 8);
  player.remove(7);
  EXPECT_EQ(player.place(), (TrackPlace{20, 0}));
}

using PlayingLive = Home;

TEST_F(PlayingLive, TheMouseWorksTheQueueAndALaterLaunchGoesOnWhereItWas) {
  {
    HeadlessShow show{
        folders,
        {.sets = {"window.panels=true"}, .music = tracks({"amber", "birch", "cinders", "dusk"})}};
    show.click("Music");
    show.drag("Search the queue/dusk", "Search the queue/birch");
    EXPECT_EQ(show.queue(), "amber dusk birch cinders");
    show.point_at("Search the queue/birch");
    show.click("birch/remove");
    EXPECT_EQ(show.queue(), "amber dusk cinders");
    show.type("Search the queue", "CIN");
    EXPECT_FALSE(show.screen->find("Search the queue/dusk"));
    show.click("Search the queue/cinders");
    ASSERT_TRUE(show.soon([&] { return show.screen->find("seek").has_value(); }));
    show.click("Pause");
    show.click("seek", 0.5F);
    EXPECT_NEAR(show.player().seconds, 60, 1);
  }
  const std::string kept = text_of("state/queue.m3u8");
  EXPECT_EQ(HeadlessShow{folders}.setting("audio.source"), "system") << "no sound unasked";
  EXPECT_EQ(text_of("state/queue.m3u8"), kept);

  HeadlessShow show{folders, {.sets = {"player.repeat=false"}}};
  show.click("Play");
  EXPECT_EQ(show.setting("audio.source") + ' ' + show.player().title, "files cinders");
  EXPECT_NEAR(show.player().seconds, 60, 2);
  show.ask("seek 119.9");
  EXPECT_TRUE(show.soon([&] { return show.player().title == "amber" && !show.player().playing; }))
      << "the queue ends after its last track, and is rewound";
}

TEST_F(PlayingLive, TheMenuOpensAFolderAndTheBarShufflesAndMutes) {
  tracks({"a", "b", "c"});
  HeadlessShow show{folders, {.sets = {"player.volume=0.5"}}};
  show.chosen->set({scratch / "music"});
  show.open_menu();
  show.click("Open a folder…");
  ASSERT_TRUE(show.soon([&] { return show.screen->find("shuffle").has_value(); }));
  EXPECT_EQ(show.queue(), "a b c");
  show.click("shuffle");
  show.click("Mute");
  EXPECT_EQ(show.setting("player.shuffle") + ' ' + show.setting("player.volume"), "true 0");
  show.click("Unmute");
  EXPECT_EQ(show.setting("player.volume"), "0.5");
}

TEST_F(PlayingLive, APausedPlayerIsNoError) {
  HeadlessShow show{folders};
  Snapshot now = show.application.snapshot();
  now.music.sound.state = SoundState::kListening;
  now.show.audio.silent_seconds = 30;
  const auto words_with = [&](const PlayerStatus& player) {
    now.music.player = player;
    for (int frame = 0; frame < 2; ++frame) show.screen->show(now, show.application.pictures());
    return show.screen->words();
  };
  EXPECT_THAT(words_with({.program = "mpv", .title = "a"}),
              AllOf(HasSubstr("Paused"), Not(HasSubstr("Nothing is heard"))));
  EXPECT_THAT(words_with({.program = "mpv", .title = "a", .playing = true}),
              HasSubstr("Nothing is heard"));
}

}  // namespace
}  // namespace emberscope
