#include <gtest/gtest.h>

#include "support/show.hpp"

namespace emberscope {
namespace {

/// Measures the real pictures, apart from the limiter's own sampling: the most flashes in a second
/// in any of 25 overlapping regions, by WCAG's general and red thresholds.
class FlashCount {
 public:
  void see(const Picture& picture) {
    const int width = picture.size.width / 3;
    const int height = picture.size.height / 3;
    for (int region = 0; region < 25; ++region) {
      CellLight sum;
      for (int i = 0; i < width * height; ++i) {
        const Colour c = picture.pixels[(region / 5 * height / 2 + i / width) * picture.size.width +
                                        region % 5 * width / 2 + i % width];
        sum = sum + CellLight{to_linear(c.red), to_linear(c.green), to_linear(c.blue)};
      }
      const CellLight mean = sum * (1 / real(width * height));
      const bool saturated = mean.red >= 0.8F * (mean.red + mean.green + mean.blue);
      follow(general_[region], luminance(mean.red, mean.green, mean.blue), 0.1F);
      if (saturated) follow(red_[region], mean.red - mean.green - mean.blue, 20.0F / 320);
    }
    ++tick_;
  }

  float worst() const { return real(most_turns_) / 2; }

 private:
  struct Swings {
    int direction = 0;
    float low = 1;
    float high = 0;
    std::vector<int> turns;
  };

  void follow(Swings& s, float level, float step) {
    s.low = std::min(s.low, level);
    s.high = std::max(s.high, level);
    const bool rose = s.direction <= 0 && level - s.low >= step;
    if (!rose && (s.direction < 0 || s.high - level < step)) return;
    s.direction = rose ? 1 : -1;
    s.low = s.high = level;
    s.turns.push_back(tick_);
    most_turns_ = std::max(most_turns_, std::ranges::count_if(s.turns, [&](int turn) {
                             return turn > tick_ - kTickRate;
                           }));
  }

  std::array<Swings, 25> general_;
  std::array<Swings, 25> red_;
  std::ptrdiff_t most_turns_ = 0;
  int tick_ = 0;
};

Command solid(Colour colour) {
  return set("palette.name",
             std::make_shared<const Palette>(Palette{"solid", "", spread_colours({&colour, 1})}));
}

float strobed(const Command& on, const Command& off, int half_period, bool limit) {
  TestShow show{{.scene = "inferno", .size{48, 36}}};
  show.step({set("palette.fade", 0.0F), set("mirror.fade", 0.0F), set("flash.limit", limit)});
  FlashCount count;
  for (int tick = 0; tick < ticks_in(3); ++tick) {
    show.step({tick / half_period % 2 == 0 ? on : off});
    count.see(show.picture());
  }
  return count.worst();
}

TEST(FlashLimiter, HoldsEveryKindOfStrobeToThreeASecond) {
  const std::array<std::pair<Command, Command>, 4> strobes{{
      {solid(rgb(255, 255, 255)), solid({})},
      {solid(rgb(150, 0, 0)), solid({})},  // Too dim for the general threshold.
      {setting_to("mirror.mode", "flip-y"), setting_to("mirror.mode", "none")},
      {set("show.blackout", true), set("show.blackout", false)},
  }};
  for (const auto& [on, off] : strobes) {
    EXPECT_GT(strobed(on, off, 7, false), 3);
    for (const int half_period : {1, 4, 7, 9})
      EXPECT_LE(strobed(on, off, half_period, true), 3) << half_period;
  }
}

TEST(FlashLimiter, LeavesOrdinaryMotionAndSlowFlashesUntouched) {
  TestShow show{{.scene = "aurora", .size{320, 180}}};
  show.run(8);
  show.step({set("palette.fade", 0.0F)});
  for (int tick = 0; tick < 240; ++tick)
    show.step({solid(tick / 20 % 2 == 0 ? rgb(255, 255, 255) : Colour{})});
  EXPECT_EQ(show.engine.limited_ticks(), 0);
}

}  // namespace
}  // namespace emberscope
