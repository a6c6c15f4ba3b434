#include "emberscope/music/track_queue.hpp"

#include <gmock/gmock.h>

namespace emberscope {
namespace {

using testing::ElementsAre;

TrackQueue queue_of(std::initializer_list<Path> paths) {
  TrackQueue queue;
  queue.add(paths);
  return queue;
}

TEST(TrackQueue, AMovedTrackTakesItsTargetsRowFromEitherSide) {
  TrackQueue queue = queue_of({"a", "b", "c", "d"});
  queue.move(0, 3);
  EXPECT_THAT(queue.order(), ElementsAre(1, 2, 3, 0));
  queue.move(3, 1);
  EXPECT_THAT(queue.order(), ElementsAre(3, 1, 2, 0));
  queue.remove(1);
  queue.move(1, 3);
  EXPECT_THAT(queue.order(), ElementsAre(3, 2, 0)) << "a removed track stays out";
}

TEST(TrackQueue, AShuffleLosesNothingAndCanBeUndone) {
  TrackQueue queue;
  queue.add(std::vector<Path>(50, "a"));
  const std::vector<int> listed = queue.order();
  Random random{1, Stream::kTest};
  queue.shuffle(random, 2);
  EXPECT_NE(queue.order(), listed);
  EXPECT_THAT(std::span{queue.order()}.first(2), ElementsAre(0, 1));
  queue.unshuffle();
  EXPECT_EQ(queue.order(), listed);
}

TEST(TrackQueue, ASearchWantsEveryWordInAnyOrderAndCase) {
  TrackQueue queue = queue_of({"/Dinner/01.ogg", "/Dinner/Blue Monday.mp3", "/Late/東京.ogg"});
  queue.describe(0, {"/Dinner/01.ogg", "So Blue", "Miles"});
  EXPECT_THAT(queue.search("BLUE"), ElementsAre(0, 1));
  EXPECT_THAT(queue.search("miles  dinner"), ElementsAre(0));
  EXPECT_THAT(queue.search("東"), ElementsAre(2));
  EXPECT_THAT(queue.search(" "), ElementsAre(0, 1, 2));
}

TEST(TrackQueue, TagsAreWantedFromThePlayingTrackOn) {
  TrackQueue queue = queue_of({"a", "b", "c", "d", "e"});
  queue.describe(4, {"e"});
  EXPECT_THAT(queue.undescribed(2, 3), ElementsAre(2, 3, 0));
}

TEST(TrackQueue, LateTagsOfAnEarlierQueueAreIgnored) {
  TrackQueue queue = queue_of({"/new.ogg"});
  queue.describe(0, {"/old.ogg", "Old"});
  queue.describe(1, {"/gone.ogg", "Gone"});
  EXPECT_EQ(queue[0].title, "new");
}

}  // namespace
}  // namespace emberscope
