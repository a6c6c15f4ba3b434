#include <gtest/gtest.h>

#include "analysis/hearing.hpp"

namespace emberscope {
namespace {

/// Eight bars each of the band, a soft chord, the band, the chord and the band.
class LiveSections : public testing::Test {
 protected:
  static constexpr int kBars = 8;

  static const std::vector<AudioFrame>& frames() {
    static const std::vector<AudioFrame> heard = [] {
      const Clip band = kRockGroove.played(kBars);
      const Clip chord = at_gain(notes({57, 60, 64}, start_of(1), 0), 0.02F);
      return frames_of(band + chord + band + chord + band);
    }();
    return heard;
  }
  static double start_of(int section) { return section * kBars * kRockGroove.bar_seconds(); }
  static const AudioFrame& middle_of(int section) {
    return frames().at(ticks_in(real(start_of(section) + start_of(1) / 2)));
  }
};

TEST_F(LiveSections, TheBandIsHeardToComeInWithinATenthOfASecondAndNowhereElse) {
  std::vector<double> entries;
  for (std::size_t tick = ticks_in(1); tick < frames().size(); ++tick) {
    if (frames()[tick].section.line == BarLine::kBandEnters) entries.push_back(end_of_tick(tick));
  }
  ASSERT_EQ(entries.size(), 2);
  EXPECT_NEAR(entries[0], start_of(2) + 0.05, 0.05);
  EXPECT_NEAR(entries[1], start_of(4) + 0.05, 0.05);
}

TEST_F(LiveSections, TheBandIsFullerThanTheChordAndComesBackAsTheSameMusic) {
  for (const int band : {2, 4}) {
    EXPECT_GT(middle_of(band).fullness, middle_of(band - 1).fullness + 0.3F);
    EXPECT_EQ(middle_of(band).section.music, middle_of(0).section.music);
    EXPECT_NE(middle_of(band - 1).section.music, middle_of(0).section.music);
  }
}

}  // namespace
}  // namespace emberscope
