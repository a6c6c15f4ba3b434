#include "emberscope/stages/colour_lines.hpp"

#include <gtest/gtest.h>

#include "emberscope/base/random.hpp"

namespace emberscope {
namespace {

constexpr Size kLargePicture{1920, 1080};

int farthest_apart(const Colours& one, const Colours& other) {
  int most = 0;
  for (std::size_t heat = 0; heat < one.size(); ++heat) {
    for (const auto part : {&Colour::red, &Colour::green, &Colour::blue})
      most = std::max(most, std::abs(one[heat].*part - other[heat].*part));
  }
  return most;
}

Colours any_colours(Random& random, int count) {
  std::vector<Colour> listed(count);
  std::ranges::generate(
      listed, [&] { return rgb(random.below(256), random.below(256), random.below(256)); });
  return spread_colours(listed);
}

TEST(ColourLines, TheLinesOfLinesAreThoseLinesAndMeetThePaletteAtBothEnds) {
  Random random{1, Stream::kTest};
  for (int trial = 0; trial < 300; ++trial) {
    const Colours palette = any_colours(random, 2 + random.below(255));
    const Colours lines = ColourLines{palette}.colours();
    ASSERT_EQ(ColourLines{lines}.colours(), lines) << trial;
    ASSERT_EQ(lines.front(), palette.front());
    for (const auto part : {&Colour::red, &Colour::green, &Colour::blue})
      ASSERT_NEAR(lines.back().*part, palette.back().*part, 1) << trial;
  }
}

TEST(ColourLines, ASmoothPaletteIsQuickenedOnlyForALargePicture) {
  Random random{3, Stream::kTest};
  for (int trial = 0; trial < 100; ++trial) {
    const Colours palette = any_colours(random, 2 + random.below(2));
    EXPECT_EQ(quickened(palette, {960, 540}), palette);
    const Colours quick = quickened(palette, kLargePicture);
    EXPECT_EQ(ColourLines{quick}.colours(), quick) << trial;
  }
}

TEST(ColourLines, NoPaletteIsChangedByMoreThanTenLevels) {
  Random random{2, Stream::kTest};
  for (int trial = 0; trial < 300; ++trial) {
    const Colours palette = any_colours(random, 2 + random.below(20));
    ASSERT_LE(farthest_apart(quickened(palette, kLargePicture), palette), 10) << trial;
  }
}

TEST(ColourLines, BandsAndFineGrainAreKeptExactly) {
  Colours bands;
  Colours grain;
  for (int heat = 0; heat < 256; ++heat) {
    bands[heat] = rgb(heat / 20 * 20, 0, 0);
    grain[heat] = rgb(heat / 2 + heat % 2 * 5, heat / 2 + heat % 2 * 5, 0);
  }
  EXPECT_EQ(quickened(bands, kLargePicture), bands);
  EXPECT_EQ(quickened(grain, kLargePicture), grain);
}

TEST(ColourLines, APaletteThatSlowlyGrowsRoughNeverJumps) {
  Colours palette = spread_colours(std::array{rgb(0, 0, 0), rgb(255, 255, 255)});
  for (int step = 0; step < 40; ++step) {
    const Colours before = quickened(palette, kLargePicture);
    ++palette[100].red;
    ASSERT_LE(farthest_apart(quickened(palette, kLargePicture), before), 5) << step;
  }
}

}  // namespace
}  // namespace emberscope
