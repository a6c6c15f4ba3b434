// The signals for the drums, the lead and the chords.

#include <gmock/gmock.h>

#include "analysis/hearing.hpp"

namespace emberscope {
namespace {

constexpr std::array kDrumSignals{&AudioFrame::kick, &AudioFrame::snare, &AudioFrame::hat};

/// The ends of the ticks in which a signal leaps, from a time on.
std::vector<double> leaps_in(const std::vector<AudioFrame>& frames, float AudioFrame::*signal,
                             double from = 0) {
  std::vector<double> times;
  for (std::size_t tick = 0; tick < frames.size(); ++tick) {
    const float before = tick == 0 ? 0 : frames[tick - 1].*signal;
    if (frames[tick].*signal - before > 0.2F && end_of_tick(tick) >= from)
      times.push_back(end_of_tick(tick));
  }
  return times;
}

MATCHER(IsWithin40MsAfter, "") {
  const double late = std::get<0>(arg) - std::get<1>(arg);
  return late >= 0 && late <= 0.04;
}

TEST(Drums, EachIsHeardWithin40MsInAMixAtAnyVolume) {
  for (const auto& [bpm, gain] : {std::pair{97.0, 1.0F}, {131.0, 0.02F}}) {
    SCOPED_TRACE(bpm);
    const Groove groove{bpm, 4, "x...xx..", "..x...x.", "xx.xxx.x", "x...x...", "x.x.x.x."};
    const auto frames = frames_of(at_gain(groove.played(5), gain));
    const auto expect_strokes = [&](float AudioFrame::*signal, std::string_view pattern) {
      std::vector<double> struck = groove.times_of(pattern, 5);
      std::erase_if(struck, [&](double time) { return time < groove.bar_seconds() - 0.01; });
      std::vector<double> heard = leaps_in(frames, signal, groove.bar_seconds());
      // A snare drowns a hat, so it may be taken to have one.
      if (signal == &AudioFrame::hat)
        std::erase_if(heard,
                      [&](double time) { return static_cast<int>(time * bpm / 30) % 4 == 2; });
      EXPECT_THAT(heard, testing::Pointwise(IsWithin40MsAfter(), struck)) << pattern;
    };
    expect_strokes(&AudioFrame::kick, groove.kick);
    expect_strokes(&AudioFrame::snare, groove.snare);
    expect_strokes(&AudioFrame::hat, groove.hat);
  }
}

TEST(Drums, ASofterStrokeLeapsLessAndEachDiesAway) {
  const Clip hard = Groove{.kick = "x...", .hat = "xxxx"}.played(1);
  const auto frames = frames_of(repeated(hard + at_gain(hard, 0.3F), 3));
  const auto peak_after = [&](float seconds) {
    return std::ranges::max(std::span{frames}.subspan(ticks_in(seconds), 4), {}, &AudioFrame::kick)
        .kick;
  };
  EXPECT_GT(peak_after(8), 0.9F);
  EXPECT_THAT(peak_after(10), testing::AllOf(testing::Gt(0.2F), testing::Lt(0.65F)));
  EXPECT_LT(peak_after(8.4F), 0.05F);
}

TEST(Parts, NoneIsHeardInHissOfAnyColourOrLevel) {
  for (const auto& [amplitude, dullness] :
       {std::pair{0.002, 0.0F}, {0.9, 0.0F}, {0.5, 0.9F}, {1.0, 0.995F}}) {
    SCOPED_TRACE(dullness);
    Clip clip = hiss(10, amplitude);
    for (float last = 0; StereoSample & sample : clip)
      sample.left = sample.right = last = mix(sample.left, last, dullness);
    const auto frames = frames_of(clip);
    for (const auto signal : kDrumSignals)
      EXPECT_THAT(leaps_in(frames, signal), testing::IsEmpty());
    EXPECT_LT(std::ranges::max(frames, {}, &AudioFrame::melody).melody, 0.2F);
    EXPECT_EQ(std::ranges::max(frames, {}, &AudioFrame::harmony).harmony, 0);
  }
}

TEST(Drums, MusicWithoutThemStillMovesAllThreeEachInItsOwnWay) {
  const Clip piano = Groove{.bpm = 100, .bass = "x.x.", .chord = ".x.x"}.played(6);
  Clip flute;
  for (int note = 0; note < 36; ++note) flute = flute + notes({72 + note * 5 % 12}, 0.4, 3);
  for (const Clip& clip : {piano, at_gain(flute, 0.2F)}) {
    const auto frames = frames_of(clip);
    for (const auto signal : kDrumSignals) EXPECT_GE(leaps_in(frames, signal, 4).size(), 4U);
    EXPECT_NE(leaps_in(frames, &AudioFrame::kick, 4), leaps_in(frames, &AudioFrame::snare, 4));
  }
}

TEST(Drums, HeldChordsMoveThemAtEachChange) {
  const auto frames =
      frames_of(at_gain(repeated(notes({57, 60, 64}, 3, 0) + notes({55, 59, 62}, 3, 0), 3), 0.1F));
  for (const auto signal : kDrumSignals) EXPECT_GE(leaps_in(frames, signal, 5).size(), 2U);
}

/// A note a second from `lowest` up, with every fourth second a rest.
struct Tune {
  int lowest;

  static bool sounds(int second) { return second % 4 != 3; }
  int note(int second) const { return lowest + second * 5 % 12; }

  Clip sung(int seconds) const {
    double turns = 0;
    return synthesized(seconds, [&](double time) {
      const auto second = static_cast<int>(time);
      turns += hertz_of(note(second) + 0.3 * sinusoid(5.5 * time)) / kSampleRate;
      return sounds(second) ? 0.3 * (turns - std::floor(turns) - 0.5) : 0;
    });
  }
};

TEST(Lead, PitchFollowsATuneOverABandAndHoldsThroughItsRests) {
  for (const Tune tune : {Tune{52}, Tune{67}}) {
    SCOPED_TRACE(tune.lowest);
    const auto frames = frames_of(together(tune.sung(12), kRockGroove.played(6), 0.6F));
    for (int second = 1; second < 12; ++second) {
      SCOPED_TRACE(second);
      const auto later_half = std::span{frames}.subspan(second * kTickRate + 30, 28);
      float melody = 0;
      for (const AudioFrame& frame : later_half) melody += frame.melody / real(later_half.size());
      EXPECT_EQ(melody > 0.5F, Tune::sounds(second)) << melody;
      EXPECT_NEAR(43 + 43.5 * later_half.back().pitch,
                  tune.note(second - (Tune::sounds(second) ? 0 : 1)), 0.7);
    }
  }
}

TEST(Harmony, StepsOnceWithEachChordAndComesBackWithIt) {
  for (const int key : {0, 3, 7}) {
    SCOPED_TRACE(key);
    Groove groove = kRockGroove;
    for (int& root : groove.roots) root += key;
    const auto frames = frames_of(groove.played(8));
    for (std::size_t tick = 0; tick < frames.size(); ++tick) {
      const auto bar = static_cast<int>(end_of_tick(tick) / groove.bar_seconds());
      if (end_of_tick(tick) - bar * groove.bar_seconds() < 0.7) continue;
      ASSERT_EQ(std::lround(23 * frames[tick].harmony),
                groove.roots[bar % 4] % 12 * 2 + (bar % 4 == 0 ? 1 : 0))
          << tick;
    }
  }
}

}  // namespace
}  // namespace emberscope
