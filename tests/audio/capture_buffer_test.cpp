#include "audio/capture_buffer.hpp"

#include <gtest/gtest.h>

namespace emberscope::audio {
namespace {

void fill(CaptureBuffer& capture, float level, int ticks) {
  for (int i = 0; i < ticks; ++i) capture.push(std::vector(kSamplesPerTick, StereoSample{level}));
}

TEST(CaptureBuffer, GivesOnlyTheSamplesThatAreConfirmed) {
  CaptureBuffer capture;
  std::vector<StereoSample> out;
  fill(capture, 0.5F, 1);
  EXPECT_FALSE(capture.take(out));
  capture.confirm(capture.arrived());
  fill(capture, 0.75F, 1);
  EXPECT_TRUE(capture.take(out));
  EXPECT_TRUE(out == std::vector(kSamplesPerTick, StereoSample{0.5F}));
  EXPECT_FALSE(capture.take(out));
}

TEST(CaptureBuffer, GivesNothingOnceDiscarded) {
  CaptureBuffer capture;
  std::vector<StereoSample> out;
  fill(capture, 0.5F, 1);
  capture.discard();
  capture.confirm_all();
  EXPECT_FALSE(capture.take(out));
  EXPECT_TRUE(out.empty());
}

TEST(CaptureBuffer, GivesOnlyRecentSamplesAfterAStall) {
  for (const int stalled_ticks : {20, 60, 600}) {
    CaptureBuffer capture;
    capture.confirm_all();
    fill(capture, 0.25F, stalled_ticks);
    fill(capture, 0.5F, 15);
    std::vector<StereoSample> out;
    capture.take(out);
    EXPECT_EQ(std::ranges::count(out, StereoSample{0.25F}), 0) << stalled_ticks;
    fill(capture, 0.75F, 1);
    capture.take(out);
    EXPECT_TRUE(out == std::vector(kSamplesPerTick, StereoSample{0.75F})) << stalled_ticks;
  }
}

}  // namespace
}  // namespace emberscope::audio
