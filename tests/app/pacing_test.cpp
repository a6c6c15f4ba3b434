#include <gtest/gtest.h>

#include "app/headless_show.hpp"
#include "app/live/inputs/cue_input.hpp"
#include "support/fields.hpp"
#include "support/show.hpp"

namespace emberscope {
namespace {

using namespace std::chrono_literals;

/// A display that a frame waits for.
class Display : public Output {
 public:
  Display(int hertz, Pacer::Time& now) : refresh_(1'000'000'000ns / hertz), now_(now) {}

  Need need() const override { return Need::kWhileLively; }
  void take_tick(const FinishedTick& tick) override {
    if (tick.engine.ticks() == ticks_in(2)) field = tick.engine.field();
  }
  void show(const Snapshot& /*now*/, const Pictures& /*pictures*/) override {
    now_ += refresh_ - now_.time_since_epoch() % refresh_;
  }

  std::optional<Field> field;  ///< After two seconds.

 private:
  std::chrono::nanoseconds refresh_;
  Pacer::Time& now_;
};

Field field_presented_at(int hertz) {
  const Scratch scratch;
  Application application{
      {.folders = {scratch / "config", scratch / "data", scratch / "state"},
       .engine = {.field = Field{{64, 36}},
                  .library = std::make_shared<Library>(built_in_library())},
       .player = {.devices = Sound::Devices::kAbsent, .follow_others = [](auto&, auto&) {}}}};
  Pacer::Time now;
  Stopwatch stopwatch;
  const auto display = std::make_shared<Display>(hertz, now);
  const Cues cues{"0.51 next flame.mode\n1.02 next warp.mode", "a.cues", {built_in_library()}};
  LiveShow live{
      application,
      stopwatch,
      {.inputs = {std::make_shared<CueInput>(cues)},
       .outputs = {display},
       .clock = {[&] { return now; }, [&](Pacer::Time time) { now = std::max(now, time - 1ms); }}}};
  // The clock wakes early, as Windows' can, and yet no picture is shown twice.
  while (!display->field) live.run_frame();
  EXPECT_LE(stopwatch.frames(), application.engine().ticks());
  EXPECT_NEAR(std::chrono::duration<double>{now.time_since_epoch()}.count(), 2, 0.04) << hertz;
  return *display->field;
}

TEST(LiveShow, PresentingAt30Or60Or144HzGivesTheSameFieldAtTheSameTime) {
  const Field at_60 = field_presented_at(60);
  EXPECT_GT(total_heat(at_60), 0);
  EXPECT_EQ(field_presented_at(30), at_60);
  EXPECT_EQ(field_presented_at(144), at_60);
}

using Attending = Home;

TEST_F(Attending, ALongSilenceIsIdleUntilAnythingIsAskedOrNeeded) {
  HeadlessShow show{folders,
                    {.sets = {"message.titles=false", "finish.on=false", "flash.limit=false"},
                     .music = tracks({"silence"}),
                     .scene = "textbook"}};
  for (int tick = 0; tick < ticks_in(61); ++tick) show.application.tick(Clip(kSamplesPerTick));
  EXPECT_EQ(attention_to(show.application, Need::kWhileLively), Attention::kIdle);
  EXPECT_EQ(attention_to(show.application, Need::kAlways), Attention::kWatched);
  show.press("F");
  EXPECT_EQ(attention_to(show.application, Need::kWhileLively), Attention::kWatched);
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
