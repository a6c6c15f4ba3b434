#include "emberscope/files/video/captures.hpp"

#include <thread>

#include "emberscope/files/music/audio_file.hpp"
#include "emberscope/platform/child_process.hpp"
#include "support/clips.hpp"
#include "support/refusal.hpp"
#include "support/scratch.hpp"

namespace emberscope {
namespace {

constexpr Size kCaptureSize{64, 36};

void record(Recording& recording, int seconds) {
  const Picture picture{kCaptureSize};
  const Clip sound(kSampleRate / Recording::kFps);
  for (int frame = 0; frame < seconds * Recording::kFps; ++frame)
    recording.add(sound, &picture, frame);
}

TEST(Captures, TwoCopiesNeverTakeOneName) {
  const Scratch scratch;
  const auto shoot = [&] {
    for (int i = 0; i < 10; ++i) save_screenshot(scratch / "noon", Picture{kCaptureSize});
  };
  {
    const std::jthread other{shoot};
    shoot();
  }
  Recording first{scratch / "noon", kCaptureSize};
  Recording second{scratch / "noon", kCaptureSize};
  record(first, 1);
  record(second, 1);
  EXPECT_EQ(second.finish(), scratch / "noon_2.mp4");
  EXPECT_EQ(first.finish(), scratch / "noon.mp4");
  EXPECT_EQ(scratch.count(), 22);
}

TEST(Captures, ARecordingStopsWholeBeforeTheDiskIsFull) {
  const Scratch scratch;
  Recording recording{scratch / "noon", kCaptureSize,
                      [checks = 0](const Path&) mutable { return checks++ < 3; }};
  EXPECT_THAT(refusal([&] { record(recording, 10); }),
              AllOf(HasSubstr("nearly full"), HasSubstr("noon.mp4")));
  EXPECT_TRUE(recording.ended());
  EXPECT_NEAR(AudioFile{scratch / "noon.mp4"}.tags().seconds, 3, 0.2);
}

TEST(Captures, ARecordingTakesPicturesOfAnotherSizeAndShape) {
  const Scratch scratch;
  Recording recording{scratch / "noon", kCaptureSize};
  for (int frame = 0;
       const Size size : {Size{64, 36}, Size{333, 187}, Size{16, 90}, Size{500, 16}}) {
    const Picture picture{size};
    recording.add(Clip(kSampleRate / 2), &picture, 15 * frame++);
  }
  EXPECT_NEAR(AudioFile{recording.finish().value_or("")}.tags().seconds, 2, 0.2);
}

TEST(Captures, OnlyAnEmptyVideoThatIsNotInUseIsClearedAway) {
  const Scratch scratch;
  const Path killed = scratch.write("killed.mp4", "");
  scratch.write("whole.mp4", "bytes");
  scratch.write("notes.txt", "");
  Recording begun{scratch / "begun", kCaptureSize};
  begun.add({}, nullptr, 0);
  clear_empty_recordings(scratch / "");
  EXPECT_FALSE(is_present(killed));
  EXPECT_EQ(scratch.count(), 3);
}

TEST(Captures, AProgramThatFailsIsReportedByHowItEnded) {
  const auto report = [](const char* script) {
    return refusal([&] { platform::ChildProcess{{"sh", "-c", script}}.finish(); });
  };
  EXPECT_EQ(report("kill -9 $$"), "sh was killed by signal 9");
  EXPECT_EQ(report("exit 255"), "sh stopped early with status 255, and gave no cause");
  EXPECT_EQ(report("echo no room >&2; exit 1"), "sh failed: no room");
}

TEST(Captures, ARecordingThatCannotStartLeavesNoFile) {
  const Scratch scratch;
  Recording recording{scratch / "noon", kCaptureSize, [](const Path&) { return false; }};
  EXPECT_THAT(refusal([&] { record(recording, 1); }), HasSubstr("nothing was recorded"));
  EXPECT_EQ(scratch.count(), 0);
}

}  // namespace
}  // namespace emberscope
