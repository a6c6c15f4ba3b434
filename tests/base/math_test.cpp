#include "emberscope/base/math.hpp"

#include <gtest/gtest.h>

namespace emberscope {
namespace {

TEST(Math, TheTurnsOfAPointOfAnyLengthAreItsAngle) {
  for (int step = -720; step <= 720; ++step) {
    const float turns = real(step) / 1441;
    for (const float radius : {1e-6F, 1.0F, 1e6F}) {
      const Vec2 point = Vec2{std::cos(kTau * turns), std::sin(kTau * turns)} * radius;
      ASSERT_NEAR(turns_of(point), turns, 2.1e-6) << radius;
    }
  }
  EXPECT_EQ(turns_of({2, 0}), 0);
  EXPECT_EQ(turns_of({0, -2}), -0.25F);
  EXPECT_EQ(turns_of({-2, 0}), 0.5F);
  EXPECT_LE(std::abs(turns_of({})), 0.5F);
}

}  // namespace
}  // namespace emberscope
