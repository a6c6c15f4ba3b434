#include "app/application/player/queue_player.hpp"

#include <gmock/gmock.h>

#include "support/scratch.hpp"
#include "support/show.hpp"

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
  SavedQueue saved() {
    Problems problems = autosave.finish();
    return read_queue(folders.queue(), problems);
  }

  Scratch scratch;
  Folders folders{.state = scratch / "state"};
  TestShow show;
  Notices notices;
  CommandQueue commands{notices};
  Autosave autosave{folders, show.engine};
  Sound sound;
  QueuePlayer player{{numbered_tracks(40), 7, 30}, 1, sound, commands, autosave};
};

TEST_F(KeptQueue, TheSameMusicGoesOnAndOtherMusicStartsAfresh) {
  EXPECT_TRUE(commands.empty());
  player.open(numbered_tracks(40));
  EXPECT_EQ(std::tuple(player.place().track, player.place().seconds), std::tuple(7, 30));
  EXPECT_FALSE(commands.empty()) << "it asks to be the source";
  player.open(numbered_tracks(39));
  EXPECT_EQ(std::tuple(player.place().track, player.place().seconds), std::tuple(0, 0));
}

TEST_F(KeptQueue, AShufflePutsAllOthersAfterThePlayingTrackAndIsNotWhatIsKept) {
  player.follow({.shuffle = true});
  EXPECT_EQ(player.queue().order().front(), 7);
  EXPECT_FALSE(std::ranges::is_sorted(std::span{player.queue().order()}.subspan(1)));
  player.edit(RemoveTrack{39});
  EXPECT_EQ(saved(), (SavedQueue{numbered_tracks(39), 7, 30}));
}

TEST_F(KeptQueue, NewMusicOnShuffleStartsAnywhere) {
  player.open(numbered_tracks(1000));
  player.follow({.shuffle = true});
  EXPECT_NE(player.place().track, 0);
  EXPECT_EQ(player.place().track, player.queue().order().front());
}

TEST_F(KeptQueue, RemovingThePlayingTrackMovesOnToTheNext) {
  player.edit(MoveTrack{20, 8});
  player.edit(RemoveTrack{7});
  EXPECT_EQ(std::tuple(player.place().track, player.place().seconds), std::tuple(20, 0));
}

}  // namespace
}  // namespace emberscope
