#include "emberscope/audio/demo.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "emberscope/base/random.hpp"

namespace emberscope {
namespace {

constexpr std::size_t kDemoBeat = kSampleRate * 60 / 125;
constexpr std::size_t kDemoBar = 4 * kDemoBeat;

std::vector<StereoSample> demo_opening(std::size_t length) {
  std::vector<StereoSample> music(length);
  music.resize(demo_music().read(music));
  return music;
}

/// The root mean square of what lies below about 100 Hz.
double bass_level(std::span<const StereoSample> music) {
  double low = 0;
  double lower = 0;
  double energy = 0;
  for (const StereoSample sample : music) {
    low += 0.013 * (sample.left - low);
    lower += 0.013 * (low - lower);
    energy += lower * lower;
  }
  return std::sqrt(energy / static_cast<double>(music.size()));
}

TEST(Demo, IsTheSameWhateverTheBlockSizes) {
  const std::vector<StereoSample> whole = demo_opening(2 * kDemoBar);
  std::vector<StereoSample> pieces(whole.size());
  const OpenTrack demo = demo_music();
  Random random(1, Stream::kTest);
  for (std::span rest(pieces); !rest.empty();) {
    const std::size_t size = 1 + random.below(random.chance(0.5F) ? 3 : 3000);
    rest = rest.subspan(demo.read(rest.first(std::min(size, rest.size()))));
  }
  EXPECT_TRUE(whole == pieces);
  EXPECT_GT(bass_level(whole), 0.05) << "two silences prove nothing";
}

TEST(Demo, KicksOnEveryBeatOfTheFirstBar) {
  const std::vector<StereoSample> music = demo_opening(kDemoBar);
  for (std::size_t beat = 0; beat < 4; ++beat) {
    const auto sixteenth = [&](std::size_t which) {
      return std::span(music).subspan(beat * kDemoBeat + which * kDemoBeat / 4, kDemoBeat / 4);
    };
    EXPECT_GT(bass_level(sixteenth(0)), 1.5 * bass_level(sixteenth(2))) << "beat " << beat;
    EXPECT_GT(bass_level(sixteenth(0)), 3 * bass_level(sixteenth(3))) << "beat " << beat;
  }
}

TEST(Demo, IsTwoUnclippedMinutesOfStereoWithABreakdownAndADrop) {
  const std::vector<StereoSample> music = demo_opening(130 * kSampleRate);
  ASSERT_EQ(music.size(), 64 * kDemoBar);
  EXPECT_TRUE(std::ranges::all_of(music, [](StereoSample sample) {
    return std::abs(sample.left) < 0.95F && std::abs(sample.right) < 0.95F;
  }));
  const auto is_wide = [](StereoSample s) { return std::abs(s.left - s.right) > 0.02F; };
  EXPECT_GT(std::ranges::count_if(music, is_wide), std::ssize(music) / 2);

  const auto bar = [&](std::size_t which) {
    return std::span(music).subspan(which * kDemoBar, kDemoBar);
  };
  EXPECT_GT(bass_level(bar(40)), 5 * bass_level(bar(28)));
  EXPECT_EQ(music.back(), StereoSample{}) << "the loop would click";
}

}  // namespace
}  // namespace emberscope
