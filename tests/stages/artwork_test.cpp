#include <gtest/gtest.h>

#include "emberscope/stages/artwork.hpp"

namespace emberscope {
namespace {

TEST(Artwork, FineStripesShrinkToTheirMean) {
  Picture stripes{{1000, 300}};
  for (std::size_t i = 0; i < stripes.pixels.size(); ++i) {
    stripes.pixels[i] = i % 2 == 0 ? rgb(200, 0, 0) : kClear;
  }
  const Picture small = Artwork{"stripes", stripes}.at_size({37, 11});
  EXPECT_EQ(std::ranges::count(small.pixels, Colour{.red = 100, .alpha = 128}), 37 * 11);
}

TEST(Artwork, AHugeOrThinPictureIsKeptWithinBounds) {
  const Artwork thin{"thin", Picture{{8192, 1}}};
  EXPECT_EQ(thin.size(), (Size{2048, 1}));
  EXPECT_LT(thin.outline_at_size({1920, 1}).size().area(), 100'000);
}

}  // namespace
}  // namespace emberscope
