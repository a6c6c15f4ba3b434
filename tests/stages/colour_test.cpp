#include "emberscope/stages/colour.hpp"

#include <gtest/gtest.h>

#include "emberscope/stages/light.hpp"

namespace emberscope {
namespace {

TEST(Colours, FewAreBlendedAndManyArePickedFromEvenly) {
  const Colours three = spread_colours(std::array{rgb(0, 0, 0), rgb(200, 0, 0), rgb(0, 0, 254)});
  EXPECT_EQ(three[128], rgb(200, 0, 0));
  EXPECT_EQ(three[64], rgb(100, 0, 0));
  EXPECT_EQ(three[255], rgb(0, 0, 254));

  std::vector<Colour> many;
  for (int i = 0; i <= 510; ++i) many.push_back(rgb(i / 2, i % 2, 0));
  for (int heat = 0; heat < 256; ++heat) ASSERT_EQ(spread_colours(many)[heat], rgb(heat, 0, 0));
}

TEST(Colours, AHueTurnsThroughThePrimariesAndComesBack) {
  EXPECT_EQ(turn_hue(rgb(200, 10, 10), 1.0F / 3), rgb(10, 200, 10));
  EXPECT_EQ(turn_hue(rgb(200, 10, 10), -1.0F / 6), rgb(200, 10, 200));
  for (const Colour colour : random_colours(3)) EXPECT_EQ(turn_hue(colour, 1), colour);
}

TEST(Colours, RandomPalettesStartAtBlackAndGainLightSteadily) {
  const auto light = [](Colour c) { return luminance(light_of(c)); };
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    const Colours colours = random_colours(seed);
    EXPECT_EQ(colours[0], rgb(0, 0, 0));
    EXPECT_GT(light(colours[255]), 0.8F);
    for (int heat = 15; heat < 256; heat += 15)
      EXPECT_GT(light(colours[heat]), light(colours[heat - 15])) << seed;
  }
}

}  // namespace
}  // namespace emberscope
