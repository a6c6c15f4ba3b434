#include <gtest/gtest.h>

#include "support/show.hpp"

namespace emberscope {
namespace {

float difference(const Picture& a, const Picture& b) {
  float sum = 0;
  for (std::size_t i = 0; i < a.pixels.size(); ++i)
    sum += length(
        {real(a.pixels[i].red - b.pixels[i].red), real(a.pixels[i].blue - b.pixels[i].blue)});
  return sum / real(a.pixels.size());
}

std::span<const Entry> lasting_styles() { return transition_entries().subspan(2); }

TEST(Transition, EachStyleTakesItsBeatsAndNeverDips) {
  for (const Entry& entry : lasting_styles()) {
    TestShow show{{.scene = "pyre"}};
    show.run(6);
    const float before = show.brightness();
    show.step({setting_to("change.style", entry.name), scene_named("whirlpool")});
    int ticks = 0;
    float darkest = 1;
    for (; show.engine.pipeline().compositor().in_transition(); ++ticks, show.step())
      darkest = std::min(darkest, show.brightness());
    show.run(2);
    const auto style = static_cast<TransitionStyle>(&entry - transition_entries().data());
    EXPECT_NEAR(ticks, 30 * beats_of(style), 2) << entry.name;
    EXPECT_GT(darkest, 0.55F * std::min(before, show.brightness())) << entry.name;
  }
}

TEST(Transition, StartsAsTheOldSceneAndEndsAsTheNew) {
  const auto show_of = [](const Commands& change, int ticks) {
    TestShow show{{.scene = "pyre"}};
    show.pending.emplace_back(set("flash.limit", false));
    show.run(2);
    show.step(change);
    for (int tick = 1; tick < ticks; ++tick) show.step();
    return show.picture();
  };
  const Commands cut{setting_to("change.style", "cut"), scene_named("radar")};
  EXPECT_GT(difference(show_of(cut, 1), show_of({}, 1)), 20);
  for (const Entry& entry : lasting_styles()) {
    const Commands change{setting_to("change.style", entry.name), scene_named("radar")};
    const int last =
        30 * beats_of(static_cast<TransitionStyle>(&entry - transition_entries().data())) - 2;
    EXPECT_LT(difference(show_of(change, 1), show_of({}, 1)), 2) << entry.name;
    EXPECT_LT(difference(show_of(change, last), show_of(cut, last)), 2) << entry.name;
  }
}

TEST(Transition, TenQuickChangesNeverJumpAndBackUndoesEach) {
  TestShow show{{.size{320, 180}}};
  show.run(3);
  std::vector<Look> shown;
  for (int press = 0; press < 10; ++press) {
    shown.push_back(show.look());
    Picture before = show.picture();
    show.step();
    const float usual = difference(before, show.picture());
    before = show.picture();
    show.step({Action::kNextScene});
    EXPECT_LT(difference(before, show.picture()), 3 * usual + 8) << press;
    show.run(0.1F);
  }
  for (; !shown.empty(); shown.pop_back()) {
    show.step({Action::kBack});
    EXPECT_TRUE(show.look() == shown.back());
  }
}

}  // namespace
}  // namespace emberscope
