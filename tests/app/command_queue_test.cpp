#include "app/live/command_queue.hpp"

#include <gmock/gmock.h>

#include "emberscope/files/pictures/typeset.hpp"
#include "support/scratch.hpp"

namespace emberscope {
namespace {

TEST(CommandQueue, ATickTakesOneOriginAndAFloodStarvesNoOther) {
  Notices notices;
  CommandQueue queue{notices};
  queue.push(Origin::kUser, Action::kTap);
  queue.push(Origin::kScript, Action::kQuit);
  queue.push(Origin::kUser, Action::kBack);
  EXPECT_EQ(queue.take().commands.size(), 2);
  queue.push(Origin::kUser, Action::kTap);
  EXPECT_EQ(queue.take().origin, Origin::kScript);
  EXPECT_EQ(queue.take().origin, Origin::kUser);
  EXPECT_TRUE(queue.empty());
}

TEST(CommandQueue, MessagesArriveDrawnAndInOrderAndHoldUpNothingElse) {
  Notices notices;
  CommandQueue queue{notices};
  queue.push(Origin::kScript, set("message.text", Words{"first"}));
  queue.push(Origin::kUser, NewTrack{{"second"}});
  queue.push(Origin::kScript, set("message.image", StampRef{}));
  queue.push(Origin::kScript, Action::kTap);
  Commands taken;
  while (taken.size() < 4) std::ranges::move(queue.take().commands, std::back_inserter(taken));

  EXPECT_TRUE(std::holds_alternative<Action>(taken[0]));
  EXPECT_EQ(words_in(taken[1])->stamp->name, "first");
  EXPECT_EQ(words_in(taken[2])->stamp->name, "second");
  EXPECT_EQ(std::get<Set>(taken[3]).setting->key, "message.image");
}

TEST(CommandQueue, ACaptionArrivesDrawnAndFromItsOriginSoThatItIsSaved) {
  Notices notices;
  CommandQueue queue{notices};
  queue.push(Origin::kController, set("caption.text", Caption{"stays"}));
  CommandBatch batch;
  while (batch.commands.empty()) batch = queue.take();
  EXPECT_EQ(batch.origin, Origin::kController);
  EXPECT_EQ(caption_in(batch.commands[0])->lettering->name(), "stays");
}

}  // namespace
}  // namespace emberscope
