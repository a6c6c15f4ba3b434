#include "emberscope/files/saved/queue_file.hpp"

#include "emberscope/platform/encoding.hpp"
#include "support/refusal.hpp"
#include "support/scratch.hpp"

namespace emberscope {
namespace {

TEST(QueueFile, KeepsAnyNameAndThePlace) {
  const Scratch folder;
  const SavedQueue queue{{"/a b/100%20.ogg", platform::path_from("/caf\xE9.mp3"),
                          "C:/on a drive.ogg", "/two\nlines #1.mp3 "},
                         2,
                         61.5};
  store_queue(folder / "new/queue.m3u8", queue);
  Problems problems;
  EXPECT_EQ(read_queue(folder / "new/queue.m3u8", problems), queue);
  EXPECT_EQ(problems, Problems{});
}

TEST(QueueFile, APlaceThatMakesNoSenseIsTheStart) {
  const Scratch folder;
  Problems problems;
  for (const std::string place : {"1e30 5", "1 5", "-1 -5", "x", ""}) {
    const Path path = folder.write("queue.m3u8", "#EMBERSCOPE 1 " + place + "\nfile:///a.ogg\n");
    EXPECT_EQ(read_queue(path, problems), SavedQueue{{"/a.ogg"}}) << place;
  }
}

TEST(QueueFile, ANewerOneIsReportedAndLeftAlone) {
  const Scratch folder;
  const std::string newer = "#EMBERSCOPE 2 0 0\nfile:///a.ogg\n";
  const Path path = folder.write("queue.m3u8", newer);
  Problems problems;
  EXPECT_EQ(read_queue(path, problems), SavedQueue{});
  EXPECT_THAT(problems, ElementsAre(HasSubstr("newer")));
  EXPECT_THAT(refusal([&] { store_queue(path, {{"/b.ogg"}}); }), HasSubstr("newer"));
  EXPECT_EQ(read_file(path, kMebibyte), newer);
}

}  // namespace
}  // namespace emberscope
