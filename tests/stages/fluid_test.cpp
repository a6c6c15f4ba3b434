#include "emberscope/stages/fluid.hpp"

#include <gtest/gtest.h>

#include "emberscope/stages/pen.hpp"
#include "support/fields.hpp"

namespace emberscope {
namespace {

Vec2 velocity_at(const Fluid& air, Vec2 point) {
  Vec2 move;
  air.add_moves(point, 0, 1, {&move, 1});
  return move;
}

Field hot_spot(Size size) {
  Field field{size};
  const Vec2 middle{real(size.width - 1) / 2, real(size.height - 1) / 2};
  draw(field, {middle, middle, 0.2F * size.unit()});
  return field;
}

TEST(Fluid, HotAirGoesTheWayOfTheLiftAndTheAirBesideItComesBack) {
  for (const float turns : {0.25F, 0.5F, 0.6F}) {
    const Field heat = hot_spot({320, 180});
    const Vec2 way = polar(1, turns);
    Fluid air{heat.size()};
    for (int tick = 0; tick < 8; ++tick) air.advance(heat, {.lift = way * 0.001F});
    EXPECT_GT(dot(velocity_at(air, {}), way), 0.003F);
    EXPECT_LT(dot(velocity_at(air, across(way) * 0.35F), way), -0.0005F);
  }
}

TEST(Fluid, MovesAlikeAtEverySize) {
  const auto speed = [](Size size) {
    const Field heat = hot_spot(size);
    Fluid air{size};
    for (int tick = 0; tick < 20; ++tick) air.advance(heat, {.lift = {0, 0.001F}, .curl = 0.2F});
    return velocity_at(air, {0, 0.1F}).y;
  };
  EXPECT_NEAR(speed({640, 360}) / speed({3840, 2160}), 1, 0.05);
}

TEST(Fluid, StaysBoundedUnderAnyForcesAndComesToRestWithoutThem) {
  Random random{5, Stream::kTest};
  for (const Size size : {Size{90, 160}, Size{7680, 16}}) {
    const Field heat = noise(size);
    Fluid air{size};
    const Vec2 probe{0.3F, 0.2F};
    for (int tick = 0; tick < 100; ++tick) {
      air.blow(polar(random.between(0, 3), random.unit()), polar(9, random.unit()), random.unit());
      air.advance(
          heat, {.ticks = 3, .lift = polar(1, random.unit()), .burst = 1, .twist = -1, .curl = 2});
      ASSERT_LT(length(velocity_at(air, probe)), 0.1F);
    }
    for (int tick = 0; tick < 100; ++tick) air.advance(heat, {.ticks = 3, .drag = 0.1F});
    EXPECT_LT(length(velocity_at(air, probe)), 1e-5F);
  }
}

}  // namespace
}  // namespace emberscope
