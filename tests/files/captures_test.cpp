#include "emberscope/files/video/captures.hpp"

#include <thread>

#include "emberscope/files/music/audio_file.hpp"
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
  EXPECT_NEAR(AudioFile{scratch / "noon.mp4"}.seconds(), 3, 0.2);
}

TEST(Captures, ARecordingThatCannotStartLeavesNoFile) {
  const Scratch scratch;
  Recording recording{scratch / "noon", kCaptureSize, [](const Path&) { return false; }};
  EXPECT_THAT(refusal([&] { record(recording, 1); }), HasSubstr("nothing was recorded"));
  EXPECT_EQ(scratch.count(), 0);
}

}  // namespace
}  // namespace emberscope
