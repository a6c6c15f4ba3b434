#include "emberscope/analysis/analyzer.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <limits>

#include "analysis/hearing.hpp"

namespace emberscope {
namespace {

float last_second_loudness(const Clip& clip) {
  const auto frames = frames_of(clip);
  float sum = 0;
  for (const AudioFrame& frame : std::span{frames}.last(kTickRate)) sum += frame.loudness;
  return sum / kTickRate;
}

TEST(Analyzer, MusicTurnedDownBy30DbLooksTheSameAfterThreeSeconds) {
  const Clip before = drum_loop({.seconds = 4});
  const float loud = last_second_loudness(before + before);
  EXPECT_GT(loud, 0.2F);
  EXPECT_NEAR(last_second_loudness(before + drum_loop({.seconds = 4, .gain = 0.0316})), loud,
              0.15F * loud);
}

TEST(Analyzer, AQuietPassageStaysCalmer) {
  const Clip before = drum_loop({.seconds = 4});
  EXPECT_LT(last_second_loudness(before + drum_loop({.seconds = 4, .gain = 0.3})),
            0.6F * last_second_loudness(before));
}

TEST(Analyzer, FaintHissIsSilence) {
  const AudioFrame frame = frames_of(hiss(2, 0.0005)).back();
  EXPECT_TRUE(frame.silent);
  EXPECT_EQ(std::ranges::max(frame.waveform), 0);
}

TEST(Analyzer, ASteadyToneStandsStill) {
  const auto frames = frames_of(tone(137, 2, 0.5));
  const Trace& last = frames.back().waveform;
  EXPECT_GT(std::ranges::max(last), 0.5F);
  for (std::size_t i = 0; i < kWavePoints; ++i)
    ASSERT_NEAR(last[i], frames[frames.size() - 3].waveform[i], 0.12F);
}

TEST(Analyzer, AnOctaveIsTheSameNumberOfBandsAnywhere) {
  const auto peak = [](double hertz) {
    const Bands bands = frames_of(tone(hertz, 0.5, 0.5)).back().spectrum;
    return static_cast<double>(std::ranges::max_element(bands) - bands.begin());
  };
  EXPECT_NEAR(peak(800) - peak(400), 7.4, 1);
  EXPECT_NEAR(peak(8000) - peak(4000), 7.4, 1);
}

TEST(Analyzer, TheDelayHoldsBackWhatIsHeard) {
  const auto first_sound = [](int delay_ms) {
    const auto frames = frames_of(silence(0.2) + tone(200, 1, 0.5), delay_ms);
    return std::ranges::find(frames, false, &AudioFrame::silent) - frames.begin();
  };
  EXPECT_EQ(first_sound(250) - first_sound(0), 15);
}

TEST(Analyzer, OppositeChannelsAndBrokenSamplesStillGiveAWave) {
  Clip clip = tone(200, 3, 0.5);
  for (StereoSample& sample : clip) sample.right = -sample.left;
  clip[1000] = {std::numeric_limits<float>::quiet_NaN(), std::numeric_limits<float>::infinity()};
  EXPECT_GT(std::ranges::max(frames_of(clip).back().waveform), 0.4F);
}

TEST(Analyzer, NoticesAGapBetweenTracksAndTheBassComingBack) {
  const Clip groove = drum_loop({.seconds = 4});
  EXPECT_EQ(
      std::ranges::count(frames_of(groove + silence(3) + groove), true, &AudioFrame::new_track) -
          std::ranges::count(frames_of(groove), true, &AudioFrame::new_track),
      1);
  EXPECT_EQ(
      std::ranges::count(frames_of(groove + tone(900, 5, 0.2) + groove), true, &AudioFrame::drop),
      1);
}

TEST(Analyzer, TapsSetTheTempo) {
  Analyzer analyzer;
  const Clip sound = hiss(kTickSeconds, 0.1);
  for (int tick = 0; tick < 200; ++tick) {
    if (tick % 40 == 0) analyzer.correct(BeatCorrection::kTap);
    analyzer.feed(sound);
  }
  EXPECT_TRUE(analyzer.frame().rhythm.locked);
  EXPECT_FLOAT_EQ(analyzer.frame().rhythm.bpm, 90);
}

}  // namespace
}  // namespace emberscope
