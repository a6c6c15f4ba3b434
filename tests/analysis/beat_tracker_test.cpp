#include "emberscope/analysis/beat_tracker.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "support/grooves.hpp"

namespace emberscope {
namespace {

using testing::IsEmpty;

constexpr double kOnTimeSeconds = 0.025;

/// A beat that the tracker claimed, and its state just after.
struct ClaimedBeat {
  double seconds = 0;
  Rhythm rhythm;
};

using ClaimedBeats = std::vector<ClaimedBeat>;

std::vector<float> left_channel(const Clip& clip) {
  std::vector<float> samples(clip.size());
  std::ranges::transform(clip, samples.begin(), &StereoSample::left);
  return samples;
}

/// Calls `observe(seconds, rhythm)` after each block.
template <typename Observer>
void track(const Clip& clip, std::size_t block, Observer observe) {
  const std::vector<float> samples = left_channel(clip);
  BeatTracker tracker;
  for (std::size_t end = block; end <= samples.size(); end += block) {
    observe(static_cast<double>(end) / kSampleRate,
            tracker.feed(std::span(samples).subspan(end - block, block)));
  }
}

ClaimedBeats claimed_beats(const Clip& clip, std::size_t block = kSamplesPerTick) {
  ClaimedBeats beats;
  track(clip, block, [&](double seconds, const Rhythm& rhythm) {
    if (rhythm.beats == std::ssize(beats)) return;
    beats.push_back({seconds - rhythm.phase * 60 / rhythm.bpm, rhythm});
  });
  return beats;
}

ClaimedBeats between(ClaimedBeats beats, double from, double to) {
  std::erase_if(beats, [=](const auto& beat) { return beat.seconds < from || beat.seconds > to; });
  return beats;
}

/// The true beats are at `first_beat` + k * 60 / `bpm`, and are checked from `from` to `to`.
struct BeatGrid {
  double bpm = 120;
  double first_beat = 0;
  double from = 0;
  double to = 0;
};

void expect_every_beat_and_no_other(const ClaimedBeats& claimed, const BeatGrid& grid) {
  const double period = 60 / grid.bpm;
  const double first = grid.first_beat + period * std::ceil((grid.from - grid.first_beat) / period);
  const auto count = static_cast<std::size_t>((grid.to - first) / period);
  const double start = first - period / 2;
  const ClaimedBeats beats = between(claimed, start, start + period * static_cast<double>(count));
  ASSERT_GT(count, 2U) << "too short a stretch proves nothing";
  ASSERT_EQ(beats.size(), count);
  for (std::size_t i = 0; i < count; ++i) {
    EXPECT_NEAR(beats[i].seconds, first + period * static_cast<double>(i), kOnTimeSeconds);
    EXPECT_NEAR(beats[i].rhythm.bpm, grid.bpm, 0.02 * grid.bpm);
  }
}

void expect_same_times(const ClaimedBeats& beats, const ClaimedBeats& expected) {
  ASSERT_THAT(expected, testing::Not(IsEmpty()));
  ASSERT_EQ(beats.size(), expected.size());
  for (std::size_t i = 0; i < beats.size(); ++i) {
    EXPECT_NEAR(beats[i].seconds, expected[i].seconds, 0.01);
  }
}

Clip starting_at(double seconds, const Clip& clip) {
  return {clip.begin() + std::lround(seconds * kSampleRate), clip.end()};
}

TEST(BeatTracker, FindsABeatFrom90To174BpmWithinFourSeconds) {
  for (const double bpm : {90, 105, 128, 150, 174}) {
    SCOPED_TRACE(bpm);
    expect_every_beat_and_no_other(claimed_beats(drum_loop({.bpm = bpm, .seconds = 9})),
                                   {.bpm = bpm, .from = 4, .to = 9});
  }
}

TEST(BeatTracker, SettlesOnASlowBeatWithinEightSeconds) {
  for (const double bpm : {76, 80, 84}) {
    SCOPED_TRACE(bpm);
    expect_every_beat_and_no_other(claimed_beats(drum_loop({.bpm = bpm, .seconds = 14})),
                                   {.bpm = bpm, .from = 8, .to = 14});
  }
}

TEST(BeatTracker, DoesNotDoubleASlowBackbeat) {
  for (const double bpm : {72, 80}) {
    SCOPED_TRACE(bpm);
    Random random{1, Stream::kTest};
    const Clip snare = synthesized(14, [&](double time) {
      const double since = std::fmod(time + 60 / bpm, 120 / bpm);
      return std::exp(-22 * since) * (0.4 * random.between(-1, 1) + 0.3 * sinusoid(190 * since));
    });
    expect_every_beat_and_no_other(
        claimed_beats(together(drum_loop({.bpm = bpm, .seconds = 14}), snare)),
        {.bpm = bpm, .from = 8, .to = 14});
  }
}

TEST(BeatTracker, FindsTheBeatWhenJoiningOnAnOffBeat) {
  expect_every_beat_and_no_other(claimed_beats(starting_at(0.25, drum_loop({.seconds = 9}))),
                                 {.first_beat = 0.25, .from = 4, .to = 8.75});
}

TEST(BeatTracker, FindsTheBeatUnderLoudHiss) {
  expect_every_beat_and_no_other(claimed_beats(together(drum_loop({}), hiss(10, 0.1))),
                                 {.from = 5, .to = 10});
}

TEST(BeatTracker, FollowsANewTempoWithinFourSeconds) {
  constexpr double kChange = 8.2;
  const Clip before = drum_loop({.bpm = 120, .seconds = kChange});
  for (const double bpm : {96, 124, 160}) {
    SCOPED_TRACE(bpm);
    expect_every_beat_and_no_other(
        claimed_beats(before + drum_loop({.bpm = bpm, .seconds = 8})),
        {.bpm = bpm, .first_beat = kChange, .from = kChange + 4, .to = kChange + 8});
  }
}

TEST(BeatTracker, FollowsACutToTheOffBeatWithinFiveSeconds) {
  expect_every_beat_and_no_other(claimed_beats(drum_loop({.seconds = 8.25}) + drum_loop({})),
                                 {.first_beat = 8.25, .from = 13.25, .to = 18.25});
}

TEST(BeatTracker, FollowsAMuchQuieterSongAfterAGap) {
  const Clip clip =
      drum_loop({.seconds = 6}) + silence(2) + drum_loop({.bpm = 140, .seconds = 9, .gain = 0.03});
  expect_every_beat_and_no_other(claimed_beats(clip),
                                 {.bpm = 140, .first_beat = 8, .from = 12, .to = 17});
}

TEST(BeatTracker, KeepsTimeThroughAShortRest) {
  const Clip clip = drum_loop({.seconds = 8}) + silence(1) + drum_loop({.seconds = 3});
  expect_every_beat_and_no_other(claimed_beats(clip), {.from = 4, .to = 12});
}

TEST(BeatTracker, LetsGoWithinTwoSecondsOfTheMusicEnding) {
  const Clip music = drum_loop({.seconds = 6});
  for (const Clip& after : {silence(5), hiss(5, 0.1), tone(440, 5, 0.3)}) {
    const ClaimedBeats beats = claimed_beats(music + after);
    ASSERT_FALSE(beats.empty());
    EXPECT_NEAR(beats.back().seconds, 6.5, 1.5);
  }
}

TEST(BeatTracker, ClaimsNothingInSilence) {
  track(silence(8), kSamplesPerTick, [](double, const Rhythm& rhythm) {
    EXPECT_FALSE(rhythm.locked);
    EXPECT_LT(rhythm.confidence, 0.3F);
    EXPECT_EQ(rhythm.beats, 0);
  });
}

TEST(BeatTracker, ClaimsNothingInHissAtAnyLevel) {
  for (const double amplitude : {1e-7, 0.0005, 1.0}) {
    EXPECT_THAT(claimed_beats(hiss(15, amplitude)), IsEmpty()) << amplitude;
  }
}

TEST(BeatTracker, ClaimsNothingInASteadyTone) {
  for (const double hertz : {31.0, 59.0, 440.0, 5000.0}) {
    EXPECT_THAT(claimed_beats(tone(hertz, 6, 0.5)), IsEmpty()) << hertz;
  }
}

// Each cycle of so low a sawtooth is a click of its own to a short window.
TEST(BeatTracker, ClaimsNothingInALowBuzz) {
  for (const double hertz : {27.5, 33.7, 50.0}) {
    const Clip buzz =
        synthesized(10, [=](double time) { return std::fmod(hertz * time, 1) - 0.5; });
    EXPECT_THAT(claimed_beats(buzz), IsEmpty()) << hertz;
  }
}

TEST(BeatTracker, ClaimsTheSameBeatsAtAnyVolume) {
  const ClaimedBeats loud = claimed_beats(drum_loop({.seconds = 7}));
  for (const double gain : {0.03, 0.001}) {
    SCOPED_TRACE(gain);
    expect_same_times(claimed_beats(drum_loop({.seconds = 7, .gain = gain})), loud);
  }
}

TEST(BeatTracker, ClaimsTheSameBeatsWhateverTheBlockSize) {
  const Clip clip = drum_loop({.seconds = 7.25});
  const ClaimedBeats by_ticks = claimed_beats(clip);
  for (const std::size_t block : {1, 441, 4096}) {
    SCOPED_TRACE(block);
    expect_same_times(claimed_beats(clip, block), by_ticks);
  }
}

TEST(BeatTracker, PutsTheDownbeatOnTheChordChange) {
  const Clip loop = drum_loop({.seconds = 14});
  for (int skipped = 0; skipped < 4; ++skipped) {
    SCOPED_TRACE(skipped);
    const ClaimedBeats beats = between(claimed_beats(starting_at(0.5 * skipped, loop)), 8, 14);
    ASSERT_GE(beats.size(), 8U);
    for (const ClaimedBeat& beat : beats) {
      EXPECT_EQ(beat.rhythm.beat_in_bar, (std::lround(beat.seconds / 0.5) + skipped) % 4);
    }
  }
}

TEST(BeatTracker, CountsAWaltzInThrees) {
  // A low note and a new chord on one; the chord again on two and three.
  const Clip waltz = synthesized(18, [](double time) {
    const auto beat = static_cast<int>(time / 0.45);
    const double since = time - 0.45 * beat;
    const double root = std::array{110, 147, 165, 131}[beat / 3 % 4];
    double sound = 0;
    for (const double ratio :
         beat % 3 == 0 ? std::array{0.5, 1.0, 1.5} : std::array{2.0, 2.52, 3.0}) {
      for (const int overtone : {1, 2, 3})
        sound += sinusoid(overtone * ratio * root * since) / overtone;
    }
    return (beat % 3 == 0 ? 0.15 : 0.07) * sound * std::exp(-7 * since);
  });
  const ClaimedBeats beats = between(claimed_beats(waltz), 9, 18);
  ASSERT_GE(beats.size(), 18U);
  for (const ClaimedBeat& beat : beats) {
    EXPECT_EQ(beat.rhythm.beats_in_bar, 3);
    EXPECT_EQ(beat.rhythm.beat_in_bar, std::lround(beat.seconds / 0.45) % 3);
  }
}

TEST(BeatTracker, CountsABeatExactlyWhenThePhaseWrapsWhileLocked) {
  const Clip clip =
      drum_loop({.bpm = 170, .seconds = 5.1}) + drum_loop({.bpm = 90, .seconds = 6}) + hiss(3, 0.5);
  Rhythm last;
  track(clip, kSamplesPerTick, [&](double seconds, const Rhythm& rhythm) {
    SCOPED_TRACE(seconds);
    EXPECT_TRUE(rhythm.phase >= 0 && rhythm.phase < 1) << rhythm.phase;
    EXPECT_TRUE(rhythm.confidence >= 0 && rhythm.confidence <= 1) << rhythm.confidence;
    EXPECT_EQ(rhythm.beats - last.beats, last.locked && rhythm.phase < last.phase ? 1 : 0);
    last = rhythm;
  });
  EXPECT_GT(last.beats, 10);
}

TEST(BeatTracker, DoesNotDriftOverMinutes) {
  const Clip four_bars = drum_loop({.bpm = 128, .seconds = 7.5});
  Clip clip;
  for (int repeat = 0; repeat < 16; ++repeat) clip = std::move(clip) + four_bars;
  expect_every_beat_and_no_other(claimed_beats(clip), {.bpm = 128, .from = 4, .to = 120});
}

}  // namespace
}  // namespace emberscope
