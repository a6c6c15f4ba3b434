#include <gtest/gtest.h>

#include "analysis/hearing.hpp"

namespace emberscope {
namespace {

constexpr double kMeterSeconds = 20;

std::vector<SongBeat> heard_live(const Clip& clip) {
  std::vector<SongBeat> beats;
  for (std::size_t tick = 0; const AudioFrame& frame : frames_of(clip)) {
    const Rhythm& rhythm = frame.rhythm;
    const double seconds = end_of_tick(tick++) - rhythm.phase * 60 / rhythm.bpm;
    if (frame.beat && rhythm.locked)
      beats.push_back({seconds, {rhythm.beat_in_bar, rhythm.beats_in_bar}});
  }
  return beats;
}

Clip long_enough(const Groove& groove) {
  return groove.played(static_cast<int>(kMeterSeconds / groove.bar_seconds()) + 1);
}

void expect_counted(const std::vector<SongBeat>& beats, const Groove& groove, double from) {
  int counted = 0;
  for (std::size_t i = 0; i < beats.size(); ++i) {
    const auto [seconds, place] = beats[i];
    SCOPED_TRACE(seconds);
    ASSERT_TRUE(i == 0 || place.beat == 0 || place.beat == beats[i - 1].place.beat + 1)
        << "a place is skipped";
    if (seconds < from || seconds > kMeterSeconds - 0.5) continue;
    const auto beat = static_cast<int>(std::lround(seconds * groove.bpm / 60));
    ASSERT_NEAR(seconds, beat * 60 / groove.bpm, 0.035);
    // Two bars of a quick 6/8 sound as one of 12/8 does.
    const bool doubled = groove.beats_in_bar == 2 && place.beats_in_bar == 4;
    ASSERT_EQ(place.beats_in_bar, (doubled ? 2 : 1) * groove.beats_in_bar);
    ASSERT_EQ(place.beat % groove.beats_in_bar, beat % groove.beats_in_bar);
    ++counted;
  }
  EXPECT_NEAR(counted, (kMeterSeconds - 0.5 - from) * groove.bpm / 60, 1);
}

void expect_counted_live_and_ahead(Groove groove, std::initializer_list<double> tempos) {
  for (const double bpm : tempos) {
    SCOPED_TRACE(bpm);
    groove.bpm = bpm;
    const Clip clip = long_enough(groove);
    {
      SCOPED_TRACE("live");
      expect_counted(heard_live(clip), groove, 10);
    }
    expect_counted(map_of(clip).beats, groove, 0.2);
  }
}

TEST(Meters, KickSnareSnare) {
  expect_counted_live_and_ahead({0, 3, "x..", ".xx", "", "x..", "xxx"}, {90, 120, 150, 180});
}

TEST(Meters, KickSnareSnareAlone) {
  expect_counted_live_and_ahead({0, 3, "x..", ".xx"}, {90, 120, 150, 180});
}

TEST(Meters, AWaltzWithoutDrums) {
  expect_counted_live_and_ahead({.beats_in_bar = 3, .bass = "x..", .chord = ".xx"}, {90, 125, 160});
}

TEST(Meters, AQuickSixEightHasTwoBeats) {
  expect_counted_live_and_ahead({0, 2, "x.", ".x", "xxxxxx", "x.", "x.xx.x"}, {70, 95, 120});
}

TEST(Meters, AQuickSixEightWithoutDrums) {
  expect_counted_live_and_ahead({.beats_in_bar = 2, .bass = "xx", .chord = "x.xx.x"}, {80, 110});
}

TEST(Meters, ASlowSixEightIsInSix) {
  expect_counted_live_and_ahead({0, 6, "x.", ".x", "xxxxxx", "x.", "xxxxxx"}, {120, 144});
}

TEST(Meters, FourFour) { expect_counted_live_and_ahead(kRockGroove, {88, 112, 160}); }

// Live, the first is taken for 60 BPM, and the second's bars start halfway.
TEST(Meters, AheadAlsoAFastWaltzWithoutDrumsAndASlowFourFour) {
  Groove slow = kRockGroove;
  slow.bpm = 76;
  for (const Groove& groove :
       {Groove{.bpm = 180, .beats_in_bar = 3, .bass = "x..", .chord = ".xx"}, slow})
    expect_counted(map_of(long_enough(groove)).beats, groove, 0.2);
}

}  // namespace
}  // namespace emberscope
