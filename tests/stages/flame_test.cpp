#include "emberscope/stages/flame.hpp"

#include <gtest/gtest.h>

#include "support/fields.hpp"

namespace emberscope {
namespace {

Field burnt(Field field, std::string_view flame, int ticks) {
  Field next{field.size()};
  for (int tick = 0; tick < ticks; ++tick) {
    burn(field, next, named(flames(), flame).rule);
    std::swap(field, next);
  }
  return field;
}

Field hot_square() {
  Field field{{201, 201}};
  for (int y = 85; y <= 115; ++y) std::fill_n(field.row(y) + 85, 31, 255);
  return field;
}

TEST(Flame, DivSubHoldsItsKnownValues) {
  static_assert(kDivSub[1020] == 254 && kDivSub[137] == 33 && kDivSub[33] == 7 && kDivSub[7] == 0);
  EXPECT_EQ(kDivideBy3[765], 254);
  EXPECT_EQ(kDivideBy5[1020], 203);
}

TEST(Flame, EachModeDriftsTheWayItsNameClaims) {
  const std::array<std::pair<std::string, Vec2>, 4> ways{
      {{"up", {0, -1}}, {"down", {0, 1}}, {"left", {-1, 0}}, {"right", {1, 0}}}};
  for (const auto& [direction, way] : ways) {
    for (const char* kind : {"", "-subtle", "-fast"}) {
      const Vec2 drift = centre_of_heat(burnt(hot_square(), direction + kind, 6)) - Vec2{100, 100};
      EXPECT_GT(dot(drift, way), 5) << direction << kind;
      EXPECT_NEAR(dot(drift, across(way)), 0, 0.01) << direction << kind;
    }
  }
}

TEST(Flame, SubtleOutlastsPlainWhichOutlastsFast) {
  for (const std::string direction : {"up", "down", "left", "right"}) {
    const auto left_of = [&](const char* kind) {
      return total_heat(burnt(noise({128, 128}), direction + kind, 40));
    };
    EXPECT_GT(left_of("-subtle"), left_of(""));
    EXPECT_GT(left_of(""), left_of("-fast"));
  }
}

TEST(Flame, EveryStencilReachesTrueBlack) {
  for (const Flame& flame : flames()) {
    if (flame.kind != FlameKind::kStencil) continue;
    EXPECT_EQ(total_heat(burnt(filled({64, 64}, 255), flame.entry.name, 255)), 0)
        << flame.entry.name;
  }
}

TEST(Flame, EdgesFadeFasterAndNothingWraps) {
  const Field even = burnt(filled({64, 64}, 200), "up", 3);
  EXPECT_EQ(even.at(32, 20), 197);
  EXPECT_LT(even.at(0, 20), 150);

  Field right_edge{{64, 16}};
  right_edge.row(8)[63] = 255;
  const Field after = burnt(right_edge, "blur", 1);
  for (int y = 0; y < 16; ++y) EXPECT_EQ(after.at(0, y), 0);
}

TEST(Flame, ReachScalesWithTheRows) {
  EXPECT_EQ(reach_in_pixels(1, 16), 1);
  EXPECT_EQ(reach_in_pixels(1, 1080), 2);
  EXPECT_EQ(reach_in_pixels(3, 2160), 9);
}

}  // namespace
}  // namespace emberscope
