#include <gtest/gtest.h>

#include <set>

#include "emberscope/stages/processor.hpp"
#include "support/fields.hpp"
#include "support/show.hpp"

namespace emberscope {

namespace {

constexpr Size kViewed{192, 108};

Field greens_of(const Picture& picture) {
  return heats_of(picture, [](Colour colour) { return colour.green; });
}

/// In size-free coordinates.
Vec2 where_a_disc_shows(std::initializer_list<std::string_view> settings) {
  const Vec2 pixel =
      centre_of_heat(greens_of(picture_of(with_disc(kViewed, {0.4F, 0.2F}, 0.1F), settings)));
  return kViewed.point_at(0, 0) + Vec2{pixel.x, -pixel.y} * (1 / kViewed.unit());
}

TEST(View, TheCameraPushesTurnsAndAims) {
  EXPECT_LT(length(where_a_disc_shows({"view.zoom=2"}) - Vec2{0.8F, 0.4F}), 0.01F);
  EXPECT_LT(length(where_a_disc_shows({"view.zoom=2", "view.turn=0.25"}) - Vec2{-0.4F, 0.8F}),
            0.01F);
  EXPECT_LT(length(where_a_disc_shows({"view.zoom=2", "view.y=0.2"}) - Vec2{0.8F, 0}), 0.01F);
  EXPECT_LT(length(where_a_disc_shows({"view.flip=true"}) - Vec2{-0.4F, 0.2F}), 0.01F);
}

TEST(View, NoViewMaterialOrGroundChangesTheField) {
  const auto field_with = [](const Commands& commands) {
    TestShow show{{.scene = "pigment", .size{64, 36}}};
    show.step(commands);
    show.run(0.7F);
    return show.engine.field();
  };
  const Field plain = field_with({});
  ASSERT_GT(total_heat(plain), 0);
  for (const char* key : {"view.mode", "material.mode", "ground.mode"}) {
    for (const Entry& choice : find_setting(key).choices)
      EXPECT_EQ(field_with({setting_to(key, choice.name), set("view.spin", 0.1F)}), plain)
          << choice.name;
  }
}

TEST(View, FineDetailDoesNotShimmerInTheDistance) {
  const Size size{640, 360};
  for (const std::string_view view : {"view.mode=floor", "view.mode=tunnel"}) {
    TestShow show{{.start = noise(size)}};
    show.step(still_with({view, "view.travel=0.3", "view.fog=0"}));
    const Picture before = show.picture();
    show.step();
    const Picture after = show.picture();
    // Just below the middle. Single pixels of the noise would differ by 85.
    int change = 0;
    for (int x = 300; x < 340; ++x)
      change += std::abs(after.row(215)[x].green - before.row(215)[x].green);
    EXPECT_LT(change / 40, 12) << view;
    EXPECT_NEAR(after.row(215)[320].green, 127, 30) << view;
  }
}

TEST(View, APlaceShowsItsGroundWhereThereIsSkyAndItsHeatBelow) {
  for (const std::string_view view :
       {"view.mode=floor", "view.mode=planet", "view.mode=land", "view.mode=sea"}) {
    const Picture picture = picture_of(
        filled(kViewed, 150), {view, "palette.name=red: #ff0000 #ff0000", "ground.mode=plain",
                               "ground.palette=blue: #0000ff #0000ff", "finish.lamp=-0.25"});
    EXPECT_EQ(picture.row(3)[20], rgb(0, 0, 255)) << view;
    EXPECT_GT(picture.row(85)[96].red, picture.row(85)[96].blue) << view;
  }
}

TEST(View, HeatRaisesTheLand) {
  const auto highest_row = [](std::uint8_t heat) {
    const Field land =
        greens_of(picture_of(filled(kViewed, heat),
                             {"view.mode=land", "view.height=2", "palette.name=white: #fff #fff"}));
    int row = 0;
    while (row < kViewed.height && land.at(96, row) < 40) ++row;
    return row;
  };
  EXPECT_LT(highest_row(250), highest_row(0) - 20);
}

TEST(View, EveryChoiceLooksDifferentAndIsTheSameOnEveryTarget) {
  for (const char* key : {"view.mode", "material.mode", "ground.mode", "reaction.mode",
                          "copies.mode", "mirror.mode"}) {
    std::set<std::vector<std::uint8_t>> seen;
    for (const Entry& choice : find_setting(key).choices) {
      const auto picture = [&] {
        TestShow show{{.start = rescaled(noise({17, 9}), {101, 57})}};
        show.pending = still_with({"palette.name=koi", "dye.on=true", "wave.mode=drops",
                                   "flame.mode=up", "warp.mode=marble", "copies.hue=0.3",
                                   "ground.mode=clouds", "finish.glow=1"});
        show.step({setting_to(key, choice.name)});
        show.step();
        return show.picture();
      };
      const Picture expected = picture();
      const Field greens = greens_of(expected);
      EXPECT_TRUE(seen.emplace(greens.row(0), greens.row(greens.height())).second) << choice.name;
      for_each_simd_target([&](std::string_view target) {
        EXPECT_TRUE(picture().pixels == expected.pixels) << choice.name << ' ' << target;
      });
    }
  }
}

}  // namespace

}  // namespace emberscope
