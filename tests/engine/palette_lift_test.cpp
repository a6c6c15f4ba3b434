#include "emberscope/engine/rendering/palette_lift.hpp"

#include <gtest/gtest.h>

#include "support/fields.hpp"

namespace emberscope {
namespace {

/// How bright a dim picture is shown a third of a second after it follows a bright one.
int shown_after(int bright_ticks) {
  Colours greys;
  for (int heat = 0; heat < 256; ++heat) greys[heat] = rgb(heat, heat, heat);
  AnimatedLook look;
  look.least_brightness = 0.1F;
  PaletteLift lift;
  for (int tick = 0; tick < bright_ticks + 20; ++tick)
    lift.observe(filled({64, 36}, tick < bright_ticks ? 30 : 12), greys, look);
  return lift.lifted(greys)[12].red;
}

TEST(PaletteLift, FillsADipAtTheStartOfASceneButNotOneBetweenLaterBeats) {
  EXPECT_GE(shown_after(30), 21);
  EXPECT_LE(shown_after(600), 15);
}

}  // namespace
}  // namespace emberscope
