#include <gtest/gtest.h>

#include "support/fields.hpp"
#include "support/show.hpp"

namespace emberscope {
namespace {

/// Burns for a while, then pauses with nothing but the flame left to act.
void pause_with_flame_alone(TestShow& show) {
  show.run(1);
  show.step({set("warp.fade", 0.0F), setting_to("warp.mode", "none"), set("flame.steer", false)});
  show.step({setting_to("wave.mode", "none"), setting_to("wave2.mode", "none"),
             setting_to("edge.mode", "none"), set("lab.paused", true)});
}

TEST(Lab, AStencilForecastComesTrue) {
  for (const char* flame : {"up", "water", "curtains", "blocks", "custom"}) {
    TestShow show{{.scene = "pyre"}};  // Its cooling is fractional, and its exposure automatic.
    pause_with_flame_alone(show);
    show.step({setting_to("flame.mode", flame), setting_to("flame.stencil", "1 0 -1 0 2 0 0 3 0")});
    for (int x = 70; x < 90; x += 4) {
      const auto forecast = std::get<StencilForecast>(show.engine.forecast(x, 70));
      show.step();
      show.step({Action::kStep});
      EXPECT_EQ(show.engine.field().at(x, 70), forecast.next) << flame;
      EXPECT_TRUE(x > 70 || forecast.next > 0) << flame;
    }
  }
}

TEST(Lab, ADoomForecastComesTrueOverwritesIncluded) {
  for (const char* scene : {"doom-psx", "hellgate"}) {
    TestShow show{{.scene = scene, .size{256, 128}}};
    show.step({setting_to("doom.source", "true")});
    pause_with_flame_alone(show);
    int overwritten = 0;
    for (int x = 0; x < 40; ++x) {
      const auto forecast = std::get<DoomForecast>(show.engine.forecast(x, 120));
      show.step({Action::kStep});
      EXPECT_EQ(show.engine.field().at(forecast.transfer.to_x, 119),
                kDoomHeatScale * forecast.finally)
          << scene;
      overwritten +=
          forecast.finally == forecast.transfer.heat - forecast.transfer.draw.loss ? 0 : 1;
    }
    EXPECT_GT(overwritten, 0) << scene;
  }
}

TEST(Lab, APaletteRecoloursThePausedNumbers) {
  TestShow show{{.scene = "pyre"}};
  pause_with_flame_alone(show);
  const Field field = show.engine.field();
  const Picture before = show.picture();
  show.step({setting_to("palette.name", "ice")});
  show.run(2);
  EXPECT_EQ(show.engine.field(), field);
  EXPECT_FALSE(show.picture().pixels == before.pixels);
}

TEST(Lab, ResetGoesBackToTheSameSeed) {
  TestShow show{{.scene = "doom-psx"}};
  show.step();
  const Field first = show.engine.field();
  show.run(1);
  show.step({Action::kReset});
  EXPECT_EQ(show.engine.field(), first);
}

TEST(Lab, PaintedHeatRisesAndRunsDownToBlack) {
  for (const char* scene : {"textbook", "doom-psx"}) {
    TestShow show{{.scene = scene}};
    show.step({setting_to("wave.mode", "none"), set("doom.source", false)});
    show.step({Paint{{0.2F, 0.8F}, {0.8F, 0.8F}, 0.05F}});
    show.run(0.2F);
    EXPECT_LT(centre_of_heat(show.engine.field()).y, 0.78F * 90) << scene;
    show.run(8);
    EXPECT_EQ(total_heat(show.engine.field()), 0) << scene;
  }
}

}  // namespace
}  // namespace emberscope
