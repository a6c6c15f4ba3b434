#include <gtest/gtest.h>

#include "emberscope/files/pictures/typeset.hpp"
#include "support/artworks.hpp"
#include "support/fields.hpp"
#include "support/show.hpp"

namespace emberscope {
namespace {

constexpr Colour kTeal = rgb(0, 170, 90);

std::ptrdiff_t pixels_of(const TestShow& show, Colour colour) {
  return std::ranges::count(show.picture().pixels, colour);
}

/// The rule alone on a black screen, so that whatever shows has been put there by the test.
Commands bare(std::string_view mirror = "none") {
  return {scene_named("textbook"), set("director.on", false), setting_to("wave.mode", "none"),
          setting_to("palette.name", "grey"), setting_to("mirror.mode", mirror)};
}

StampRef lopsided_stamp() {
  Field shape{{60, 30}};
  for (int y = 0; y < shape.height(); ++y) std::fill_n(shape.row(y), 15, 255);
  return std::make_shared<Stamp>(make_stamp("lopsided", shape, 0.4F, 2));
}

TEST(Logo, KeepsItsColourAndPlaceOverAKaleidoscopeAndThroughAResize) {
  TestShow show{{.scene = "mandala", .size{200, 100}}};
  EXPECT_FALSE(show.engine.pipeline().overlays().logo().rect());
  show.step({set("logo.image", plain_artwork({600, 300}, kTeal)), set("logo.x", 0.5F),
             set("logo.y", 0.5F), set("logo.size", 0.2F), set("flash.limit", false)});
  show.run(1);
  EXPECT_EQ(show.engine.pipeline().overlays().logo().rect(), (Rect{130, 15, {40, 20}}));
  EXPECT_EQ(show.picture().row(15)[130], kTeal);
  EXPECT_EQ(pixels_of(show, kTeal), 40 * 20);
  show.engine.resize({400, 200});
  EXPECT_EQ(pixels_of(show, kTeal), 80 * 40);
  show.step({setting_to("logo.image", "none")});
  EXPECT_EQ(pixels_of(show, kTeal), 0);
}

TEST(Logo, ItsOwnAlphaItsOpacityAndTheBrightnessAllMultiply) {
  TestShow show;
  show.pending = bare();
  show.step({set("logo.image", plain_artwork({8, 8}, {240, 240, 240, 128})), set("logo.x", 0.0F),
             set("logo.y", 0.0F), set("logo.opacity", 0.5F), set("master.brightness", 0.5F)});
  EXPECT_NEAR(show.picture().row(45)[80].red, 30, 1);
}

TEST(Logo, IsJudgedByTheFlashLimiter) {
  TestShow show;
  show.step(bare());
  show.step({set("logo.image", plain_artwork({16, 9}, rgb(255, 255, 255))), set("logo.x", 0.0F),
             set("logo.y", 0.0F), set("logo.size", 1.0F)});
  for (int tick = 0; tick < ticks_in(2); ++tick)
    show.step({set("logo.opacity", real(tick / 3 % 2))});
  EXPECT_GT(show.engine.pipeline().limited_ticks(), ticks_in(0.5F))
      << "of the second in which it is lit";
}

TEST(Logo, ItsHeatRisesFromItAndNoMirrorRepeatsThat) {
  const auto picture_with = [](std::string_view mirror, float heat) {
    TestShow show;
    show.pending = bare(mirror);
    show.step({set("logo.image", plain_artwork({8, 8}, kTeal)), set("logo.x", -0.5F),
               set("logo.y", 0.0F), set("logo.heat", heat)});
    show.run(1);
    EXPECT_EQ(total_heat(show.engine.field()), 0);
    return show.picture();
  };
  EXPECT_EQ(picture_with("none", 0).row(32)[40].red, 0);
  EXPECT_GT(picture_with("none", 1).row(32)[40].red, 20);
  EXPECT_TRUE(picture_with("left-right", 1).pixels == picture_with("none", 1).pixels);
}

TEST(Caption, StaysAndEachOfItsLinesHasTheSize) {
  TestShow show{{.scene = "pyre", .size{640, 360}}};
  show.step({set("caption.text", typeset_caption("one\ntwo")), set("caption.size", 0.2F),
             set("caption.y", 0.0F)});
  EXPECT_EQ(show.engine.pipeline().overlays().caption().rect().value().size.height, 144);
  show.step({setting_to("wave.mode", "none"), set("flash.limit", false)});
  show.run(8);
  EXPECT_GT(pixels_of(show, rgb(255, 255, 255)), 1000);
  show.step({set("caption.text", typeset_caption(""))});
  EXPECT_FALSE(show.engine.pipeline().overlays().caption().rect());
}

TEST(Cover, ShowsForAFewSecondsIfItIsWanted) {
  TestShow show{{.scene = "pyre"}};
  const NewTrack track{.cover = plain_artwork({50, 50}, kTeal)};
  show.step({set("flash.limit", false), track});
  show.run(1);
  EXPECT_EQ(pixels_of(show, kTeal), 0);
  show.step({set("message.covers", true), track});
  show.run(1);
  EXPECT_EQ(pixels_of(show, kTeal), 23 * 23);
  show.run(7);
  EXPECT_FALSE(show.engine.announcing());
}

TEST(Message, NoMirrorDoublesOrReversesItOrItsFlames) {
  const auto picture_with = [](std::string_view mirror) {
    TestShow show;
    show.pending = bare(mirror);
    show.step({set("message.image", lopsided_stamp())});
    show.run(1);
    return show.picture();
  };
  const Picture plain = picture_with("none");
  EXPECT_GT(plain.row(24)[62].red, 50) << "flames stand above the words";
  for (const std::string_view mirror : {"left-right", "flip-x", "kaleido-6"}) {
    EXPECT_TRUE(picture_with(mirror).pixels == plain.pixels) << mirror;
  }
}

TEST(Message, ATitleKeepsOutOfTheLab) {
  const auto shows_title = [](std::string_view scene, bool paused) {
    TestShow show{{.scene = scene}};
    show.step({NewTrack{{"title", lopsided_stamp()}}});
    show.step({set("lab.paused", paused)});
    return show.engine.announcing();
  };
  EXPECT_TRUE(shows_title("pyre", false));
  EXPECT_FALSE(shows_title("pyre", true));
  EXPECT_FALSE(shows_title("textbook", false));
}

}  // namespace
}  // namespace emberscope
