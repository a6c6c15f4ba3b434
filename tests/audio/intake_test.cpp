#include "audio/intake.hpp"

#include <gtest/gtest.h>

namespace emberscope::audio {
namespace {

void capture(Intake& intake, float level, int ticks) {
  for (int i = 0; i < ticks; ++i) intake.push(std::vector(kSamplesPerTick, StereoSample{level}));
}

TEST(Intake, GivesOnlyTheSamplesThatAreVouchedFor) {
  Intake intake;
  std::vector<StereoSample> out;
  capture(intake, 0.5F, 1);
  EXPECT_FALSE(intake.take(out));
  intake.vouch_for(intake.arrived());
  capture(intake, 0.75F, 1);
  EXPECT_TRUE(intake.take(out));
  EXPECT_TRUE(out == std::vector(kSamplesPerTick, StereoSample{0.5F}));
  EXPECT_FALSE(intake.take(out));
}

TEST(Intake, GivesNothingOnceCondemned) {
  Intake intake;
  std::vector<StereoSample> out;
  capture(intake, 0.5F, 1);
  intake.condemn();
  intake.vouch_for_all();
  EXPECT_FALSE(intake.take(out));
  EXPECT_TRUE(out.empty());
}

TEST(Intake, GivesOnlyRecentSamplesAfterAStall) {
  for (const int stalled_ticks : {20, 60, 600}) {
    Intake intake;
    intake.vouch_for_all();
    capture(intake, 0.25F, stalled_ticks);
    capture(intake, 0.5F, 15);
    std::vector<StereoSample> out;
    intake.take(out);
    EXPECT_EQ(std::ranges::count(out, StereoSample{0.25F}), 0) << stalled_ticks;
    capture(intake, 0.75F, 1);
    intake.take(out);
    EXPECT_TRUE(out == std::vector(kSamplesPerTick, StereoSample{0.75F})) << stalled_ticks;
  }
}

}  // namespace
}  // namespace emberscope::audio
