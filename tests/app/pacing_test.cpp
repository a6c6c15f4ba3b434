#include <gtest/gtest.h>

#include "app/live/resolution_scaler.hpp"
#include "app/live/ticker.hpp"
#include "support/fields.hpp"
#include "support/show.hpp"

namespace emberscope {
namespace {

using namespace std::chrono_literals;

/// The field after two seconds of a show whose frames each wait for a display of this rate.
Field field_presented_at(int hertz) {
  Pacer::Time now;
  TestShow show;
  Notices notices;
  CommandQueue commands{notices};
  Stopwatch stopwatch;
  const Cues cues{"0.51 next flame.mode\n1.02 next warp.mode", "a.cues", {built_in_library()}};
  Ticker ticker{show.visualizer,
                commands,
                stopwatch,
                cues,
                {[&] { return now; }, [&](Pacer::Time time) { now = std::max(now, time); }}};

  std::size_t heard = 0;
  const auto take_sound = [&](int ticks) {
    const std::size_t count = ticks * kSamplesPerTick;
    return std::span{TestShow::groove()}.subspan(std::exchange(heard, heard + count), count);
  };
  std::optional<Field> field;
  const auto after_tick = [&](const CommandBatch&, Ticker::Samples) {
    if (show.engine.ticks() == ticks_in(2)) field = show.engine.field();
  };
  const std::chrono::nanoseconds refresh = 1'000'000'000ns / hertz;
  while (!field) {
    ticker.wait_for(1);
    ticker.run_due_ticks(take_sound, after_tick);
    show.picture();
    now += refresh - now.time_since_epoch() % refresh;
  }
  EXPECT_NEAR(std::chrono::duration<double>{now.time_since_epoch()}.count(), 2, 0.04) << hertz;
  return *field;
}

TEST(Ticker, PresentingAt30Or60Or144HzGivesTheSameFieldAtTheSameTime) {
  const Field at_60 = field_presented_at(60);
  EXPECT_GT(total_heat(at_60), 0);
  EXPECT_EQ(field_presented_at(30), at_60);
  EXPECT_EQ(field_presented_at(144), at_60);
}

TEST(Pacer, DoesNotCatchUpAfterASuspend) {
  Pacer pacer{{}};
  EXPECT_EQ(pacer.take(Pacer::Time{1h}), 1);
  EXPECT_EQ(pacer.take(Pacer::Time{1h + 17ms}), 1);
}

TEST(ResolutionScaler, TheFieldFollowsTheWindowsShapeUpToItsRows) {
  const auto field_for = [](Size window) {
    return ResolutionScaler{}.field_size(window, 1080, Attention::kWatched);
  };
  EXPECT_EQ(field_for({1001, 333}), (Size{1001, 333}));
  EXPECT_EQ(field_for({3840, 2160}), (Size{1920, 1080}));
  EXPECT_EQ(field_for({1080, 2160}), (Size{540, 1080}));
  EXPECT_EQ(field_for({15'360, 1080}), (Size{7680, 540}));
}

TEST(ResolutionScaler, ASlowMachineLosesTheBackLayersAndThenRowsAndGetsThemBack) {
  ResolutionScaler scaler;
  Size field{1920, 1080};
  const auto run = [&](int seconds, float ms_at_1080) {
    for (int second = 0; second < seconds; ++second) {
      const float ms = ms_at_1080 * real(field.area()) / (1920 * 1080);
      scaler.observe({.ticks_a_second = std::min(1000 / ms, 60.0F), .paint_ms = ms}, field);
      field = scaler.field_size({1920, 1080}, 1080, Attention::kWatched);
    }
    return field.height;
  };
  EXPECT_EQ(run(1, 40), 1080) << "one bad second is forgiven";
  EXPECT_TRUE(scaler.affords_back_layers());
  EXPECT_EQ(run(1, 40), 1080);
  EXPECT_FALSE(scaler.affords_back_layers());
  EXPECT_EQ(run(1, 40), 945);
  EXPECT_NEAR(run(100, 40), 552, 8);
  EXPECT_FALSE(scaler.affords_back_layers());
  EXPECT_EQ(run(200, 2), 1080);
  EXPECT_TRUE(scaler.affords_back_layers());
}

}  // namespace
}  // namespace emberscope
