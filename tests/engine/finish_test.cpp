#include <gtest/gtest.h>

#include "support/fields.hpp"
#include "support/show.hpp"

namespace emberscope {
namespace {

/// Heat by the distance from the middle, in half heights.
template <typename HeatAt>
Field round_field(int rows, HeatAt heat_at) {
  Field field{{rows * 16 / 9, rows}};
  for (int y = 0; y < rows; ++y) {
    for (int x = 0; x < field.width(); ++x) {
      const Vec2 point{real(2 * x + 1 - field.width()), real(2 * y + 1 - rows)};
      field.row(y)[x] =
          static_cast<std::uint8_t>(255 * saturate(heat_at(length(point) / real(rows))));
    }
  }
  return field;
}

Field disc(int rows) {
  return round_field(rows, [](float r) { return r < 0.3F ? 1.0F : 0.0F; });
}
Field cone(int rows) {
  return round_field(rows, [](float r) { return 1 - 2.5F * r; });
}

/// A field that stands still, shown with these settings.
class StillShow : public TestShow {
 public:
  StillShow(const Field& field, const Commands& settings)
      : TestShow({.scene = "textbook", .start = field}) {
    pending.insert(pending.end(), {setting_to("flame.mode", "none"),
                                   setting_to("wave.mode", "none"), set("flash.limit", false)});
    step(settings);
  }

  /// The luma at a point that is given in half heights from the middle, with y upward.
  float luma_at(Vec2 point) const {
    const Picture shown = picture();
    const auto [width, height] = shown.size;
    const Vec2 pixel =
        Vec2{real(width), real(height)} * 0.5F + Vec2{point.x, -point.y} * shown.size.unit();
    return luma(shown.pixels[static_cast<int>(pixel.y) * width + static_cast<int>(pixel.x)]);
  }
};

Commands whole_finish() {
  return {set("finish.glow", 1.0F), set("finish.relief", 1.0F), setting_to("palette.second", "ice"),
          set("palette.spread", 1.0F), setting_to("back.scene", "pyre")};
}

TEST(Finish, TurnedOffOrLeftOutItIsTheFieldThroughThePalette) {
  const Field field = cone(90);
  Commands off = whole_finish();
  off.emplace_back(set("finish.on", false));
  for (const Commands& settings : {Commands{}, off}) {
    StillShow show{field, settings};
    show.run(0.5F);
    const Picture picture = show.picture();
    for (int i = 0; i < field.size().area(); ++i) {
      ASSERT_EQ(picture.pixels[i], show.look().palette.name->colours[field.at(i % 160, i / 160)]);
    }
  }
}

TEST(Finish, GlowFallsOffWithDistanceAlikeAtEverySize) {
  const auto halo = [](int rows) {
    const StillShow show{disc(rows), {set("finish.glow", 1.0F)}};
    return std::array{show.luma_at({0.36F, 0}), show.luma_at({0.6F, 0}),
                      show.luma_at({1.7F, 0.95F})};
  };
  const std::array small = halo(400);
  EXPECT_GT(small[0], 1.5F * small[1]);
  EXPECT_GT(small[1], 0.02F);
  EXPECT_LT(small[2], 0.02F) << "black stays black";
  for (const int rows : {720, 1080}) {
    const std::array large = halo(rows);
    for (std::size_t i = 0; i < 2; ++i) EXPECT_NEAR(large[i] / small[i], 1, 0.2) << rows;
  }
}

TEST(Finish, WhatGlowsIsWhatIsShownAndNotTheFieldUnderIt) {
  const auto light_added = [](Commands settings) {
    const auto brightness = [&](float glow) {
      settings.emplace_back(set("finish.glow", glow));
      StillShow show{filled({320, 180}, 0), settings};
      show.run(1);
      return show.brightness();
    };
    const float without = brightness(0);
    return brightness(2) - without;
  };
  const Command words =
      set("message.image",
          std::make_shared<const Stamp>(make_stamp("block", filled({60, 30}, 255), 0.4F, 2)));
  const float on_black = light_added({words});
  ASSERT_GT(on_black, 0.01F);
  EXPECT_GT(light_added({words, setting_to("ground.mode", "plain"), set("ground.level", 0.0F)}),
            0.5F * on_black);
  EXPECT_GT(light_added({words, setting_to("view.mode", "tunnel")}), 0.5F * on_black);
  EXPECT_GT(light_added({setting_to("view.mode", "land")}), 0.01F);
}

TEST(Finish, AGlowShowsNoSteps) {
  const StillShow show{disc(720), {set("finish.glow", 2.0F)}};
  const Picture picture = show.picture();
  const Colour* row = &picture.pixels[std::size_t{360} * 1280];
  for (int x = 640 + 150; x < 1279; ++x) ASSERT_LE(std::abs(row[x + 1].red - row[x].red), 2) << x;
}

TEST(Finish, ReliefLightsTheSideThatFacesTheLampAlikeAtEverySize) {
  for (const float lamp : {0.0F, 0.25F, 0.6F}) {
    const auto contrast = [&](int rows) {
      const StillShow show{cone(rows), {set("finish.relief", 0.6F), set("finish.lamp", lamp)}};
      return show.luma_at(polar(0.2F, lamp)) / show.luma_at(polar(0.2F, lamp + 0.5F));
    };
    EXPECT_GT(contrast(360), 1.3F) << lamp;
    EXPECT_NEAR(contrast(1080) / contrast(360), 1, 0.12) << lamp;
  }
}

TEST(Finish, EveryLayoutShowsBothPalettes) {
  for (std::size_t layout = 0; layout < find_setting("palette.layout").choices.size(); ++layout) {
    const StillShow show{filled({160, 90}, 150),
                         {setting_to("palette.second", "ice"), set("palette.spread", 1.0F),
                          set("palette.layout", Mode{layout})}};
    const std::vector<Colour> pixels = show.picture().pixels;
    for (const char* name : {"fire", "ice"}) {
      EXPECT_GT(std::ranges::count(pixels, built_in_library().palette(name)->colours[150]), 500)
          << layout << name;
    }
  }
}

TEST(Finish, TheSceneBehindShowsOnlyWhereTheFrontIsCold) {
  StillShow cold{filled({640, 360}, 0), {setting_to("back.scene", "pyre")}};
  StillShow warm{filled({160, 90}, 100), {setting_to("back.scene", "pyre")}};
  const Picture before = warm.picture();
  cold.run(3);
  warm.run(3);
  EXPECT_GT(cold.brightness(), 0.04F);
  EXPECT_TRUE(warm.picture().pixels == before.pixels);

  cold.engine.allow_back_layers(false);
  cold.run(0.3F);
  EXPECT_GT(cold.brightness(), 0.02F) << "it fades";
  cold.run(1);
  EXPECT_EQ(cold.brightness(), 0);
}

TEST(Finish, EachPartFadesInAndOut) {
  const std::array<std::pair<Command, Command>, 3> parts{{
      {set("finish.glow", 2.0F), set("finish.glow", 0.0F)},
      {set("finish.relief", 1.0F), set("finish.relief", 0.0F)},
      {setting_to("palette.second", "grey"), setting_to("palette.second", "none")},
  }};
  for (const auto& [on, off] : parts) {
    StillShow show{cone(90), {set("palette.spread", 1.0F), setting_to("palette.layout", "above")}};
    const auto light = [&] { return show.luma_at({0.1F, 0.3F}) + show.luma_at({0.15F, -0.15F}); };
    for (const Command& command : {on, off}) {
      const float before = light();
      show.step({command});
      const float first = light();
      show.run(2);
      EXPECT_LT(4 * std::abs(first - before), std::abs(light() - before))
          << to_text(*std::get<Set>(on).setting, std::get<Set>(on).value);
    }
  }
}

}  // namespace
}  // namespace emberscope
