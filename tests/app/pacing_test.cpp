#include <gtest/gtest.h>

#include "app/live/governor.hpp"
#include "app/live/pacer.hpp"
#include "support/fields.hpp"
#include "support/show.hpp"

namespace emberscope {
namespace {

using namespace std::chrono_literals;

TEST(Pacer, PresentingAt30Or60Or144HzGivesTheSameField) {
  const auto field_at = [](int hertz) {
    TestShow show;
    Pacer pacer{{}};
    for (int frame = 1; frame <= 2 * hertz; ++frame) {
      for (int ticks = pacer.take(Pacer::Time{frame * 1'000'000'000ns / hertz}); ticks > 0; --ticks)
        show.step();
      show.picture();
    }
    EXPECT_EQ(show.engine.ticks(), 121);
    return show.engine.field();
  };
  EXPECT_EQ(field_at(30), field_at(60));
  EXPECT_EQ(field_at(144), field_at(60));
}

TEST(Pacer, DoesNotCatchUpAfterASuspend) {
  Pacer pacer{{}};
  EXPECT_EQ(pacer.take(Pacer::Time{1h}), 1);
  EXPECT_EQ(pacer.take(Pacer::Time{1h + 17ms}), 1);
}

TEST(Governor, TheFieldFollowsTheWindowsShapeUpToItsRows) {
  const auto field_for = [](Size window) {
    return Governor{}.field_size(window, 1080, Attention::kWatched);
  };
  EXPECT_EQ(field_for({1001, 333}), (Size{1001, 333}));
  EXPECT_EQ(field_for({3840, 2160}), (Size{1920, 1080}));
  EXPECT_EQ(field_for({1080, 2160}), (Size{540, 1080}));
  EXPECT_EQ(field_for({15'360, 1080}), (Size{7680, 540}));
}

TEST(Governor, ASlowMachineGetsASmallerFieldAndGetsItBack) {
  Governor governor;
  Size field{1920, 1080};
  const auto run = [&](int seconds, float ms_at_1080) {
    for (int second = 0; second < seconds; ++second) {
      const float ms = ms_at_1080 * real(field.area()) / (1920 * 1080);
      governor.observe({.ticks_a_second = std::min(1000 / ms, 60.0F), .paint_ms = ms}, field);
      field = governor.field_size({1920, 1080}, 1080, Attention::kWatched);
    }
    return field.height;
  };
  EXPECT_EQ(run(1, 40), 1080) << "one bad second is forgiven";
  EXPECT_EQ(run(100, 40), 455);
  EXPECT_EQ(run(200, 2), 1080);
}

}  // namespace
}  // namespace emberscope
