// Dyes, reactions, copies and the drums' marks: what a scene can add to its field.

#include <gtest/gtest.h>

#include "support/artworks.hpp"
#include "support/fields.hpp"
#include "support/show.hpp"

namespace emberscope {

namespace {

constexpr std::string_view kRedGreenBlue = "palette.name=dyes: #000 #f00 #0f0 #00f #fff";

/// The middle of the pixels in which `part` is far the strongest channel.
Vec2 where_colour_is(const Picture& picture, std::uint8_t Colour::*part) {
  return centre_of_heat(heats_of(picture, [part](Colour colour) {
    const int others = colour.red + colour.green + colour.blue - colour.*part;
    return static_cast<std::uint8_t>(colour.*part > 60 + others ? 255 : 0);
  }));
}

TEST(Dye, EachWaveKeepsItsColourWhereverTheFlameAndTheWarpCarryIt) {
  for (const Size size : {Size{320, 180}, Size{1280, 720}}) {
    TestShow show{{.size = size}};
    show.step(still_with({kRedGreenBlue, "dye.on=true", "wave.mode=star", "wave.size=0.3",
                          "wave.x=-0.6", "wave.y=-0.4", "wave.width=8", "wave2.mode=star",
                          "wave2.size=0.3", "wave2.y=-0.4", "wave2.width=8", "wave2.dye=2"}));
    const Picture before = show.picture();
    show.step({setting_to("wave.mode", "none"), setting_to("wave2.mode", "none"),
               setting_to("flame.mode", "up"), set("warp.fade", 0.0F),
               setting_to("warp.mode", "gale")});
    show.run(0.4F);
    const Picture after = show.picture();
    for (const auto part : {&Colour::red, &Colour::blue}) {
      const Vec2 moved =
          (where_colour_is(after, part) - where_colour_is(before, part)) * (1 / size.unit());
      EXPECT_GT(moved.x, 0.2F);
      EXPECT_LT(moved.y, -0.08F);
    }
    EXPECT_GT(where_colour_is(after, &Colour::blue).x,
              where_colour_is(after, &Colour::red).x + 0.7F * size.unit());
  }
}

TEST(Dye, AWaveTakesItsColourFromASignal) {
  TestShow show;
  show.pending = still_with({kRedGreenBlue, "dye.on=true", "wave.y=0", "wave.mode=star",
                             "wave.width=6", "flame.mode=fade", "flame.cooling=32"});
  show.step({SetTie{{&find_setting("wave.dye"), signal_named("pitch"), 2}}});
  for (const auto& [pitch, part] :
       {std::pair{0.0F, &Colour::red}, {0.5F, &Colour::green}, {1.0F, &Colour::blue}}) {
    for (int tick = 0; tick < 10; ++tick) show.engine.step({.silent = false, .pitch = pitch}, {});
    EXPECT_LT(length(where_colour_is(show.picture(), part) - Vec2{80, 45}), 3) << pitch;
  }
}

TEST(Dye, APictureIsPouredInItsOwnColours) {
  for (const Colour colour : {rgb(200, 120, 40), rgb(20, 90, 110), rgb(255, 255, 255)}) {
    TestShow show;
    show.pending = still_with({"dye.pour=0.5"});
    show.step({set("dye.picture", plain_artwork({40, 30}, colour))});
    show.run(0.3F);
    const Picture picture = show.picture();
    for (const auto part : {&Colour::red, &Colour::green, &Colour::blue})
      EXPECT_NEAR(picture.row(45)[80].*part, colour.*part, 6);
    EXPECT_EQ(picture.row(45)[3], Colour{});
  }
}

/// How often the heat crosses its middle, along a row of the field.
float stripes_after(Size size, std::string_view coarseness) {
  TestShow show{{.start = rescaled(noise({160, 90}), size)}};
  show.step(still_with({"reaction.mode=cells", "reaction.strength=1.5", coarseness}));
  show.run(1.5F);
  int crossings = 0;
  for (int row = 0; row < 20; ++row) {
    const std::uint8_t* heats = show.engine.field().row(row * size.height / 20);
    for (int x = 1; x < size.width; ++x)
      crossings += (heats[x] > 127) != (heats[x - 1] > 127) ? 1 : 0;
  }
  return real(crossings) / 20;
}

TEST(Reaction, ItsPatternHasOneShareOfTheScreenAtAnySizeAndDoublesWithEachStep) {
  const float stripes = stripes_after({640, 360}, "reaction.size=1");
  EXPECT_NEAR(stripes_after({1280, 720}, "reaction.size=1") / stripes, 1, 0.2);
  EXPECT_NEAR(stripes / stripes_after({640, 360}, "reaction.size=2"), 2, 0.45);
}

TEST(Reaction, CoralGrowsOnlyFromWhatIsDrawn) {
  const auto heat_after = [](const Field& start) {
    TestShow show{{.start = start}};
    show.step(still_with(
        {"reaction.mode=coral", "reaction.strength=2.4", "reaction.size=1", "warp.zoom=0.2"}));
    show.run(4);
    return total_heat(show.engine.field());
  };
  const Field seed = with_disc({320, 180}, {}, 0.1F);
  EXPECT_EQ(heat_after(Field{seed.size()}), 0);
  EXPECT_GT(heat_after(seed), 2 * total_heat(seed));
}

TEST(Copies, EachIsASmallerCopyInItsOwnPlaceAndKeepsItsShareOfTheHeat) {
  const Size size{320, 180};
  TestShow show{{.start = with_disc(size, {}, 0.2F)}};
  show.step(still_with({"copies.mode=triangle", "copies.keep=0.5"}));
  const Field& field = show.engine.field();
  for (const float turns : {0.25F, 0.583F, 0.917F}) {
    const Vec2 at = polar(0.62F * size.unit(), turns);
    EXPECT_NEAR(field.at(160 + round_to_int(at.x), 90 - round_to_int(at.y)), 127, 1);
  }
  EXPECT_EQ(field.at(160, 90), 0);
  const float scale = 0.2F + 0.95F / 3;
  EXPECT_NEAR(real(total_heat(field)) / real(total_heat(with_disc(size, {}, 0.2F))),
              1.5F * scale * scale, 0.02);
}

TEST(Copies, NoneOutlivesWhatIsDrawn) {
  for (const Copying& copying : copyings().subspan(1)) {
    TestShow show{{.start = filled({96, 54}, 255)}};
    show.pending = still_with({});
    show.step({setting_to("copies.mode", copying.entry.name)});
    show.run(2);
    EXPECT_EQ(total_heat(show.engine.field()), 0) << copying.entry.name;
  }
}

TEST(Drums, EachMarkIsDrawnOnItsOwnDrumAlone) {
  for (const auto& [key, drum] :
       {std::pair{"drums.snare", &AudioFrame::snare}, {"drums.hat", &AudioFrame::hat}}) {
    for (const Entry& mark : std::span{find_setting(key).choices}.subspan(1)) {
      Engine engine{
          {.field = Field{{160, 90}}, .library = std::make_shared<Library>(built_in_library())}};
      Commands commands = still_with({});
      commands.push_back(setting_to(key, mark.name));
      AudioFrame audio{.silent = false, .kick = 1, .snare = 1, .hat = 1, .beat = true, .pulse = 1};
      audio.*drum = 0;
      engine.step(audio, commands);
      EXPECT_EQ(total_heat(engine.field()), 0) << mark.name;
      audio.*drum = 1;
      for (int tick = 0; tick < 4; ++tick) engine.step(audio, {});
      EXPECT_GT(total_heat(engine.field()), 0) << mark.name;
    }
  }
}

TEST(Words, StandOutInEveryScene) {
  const auto block =
      std::make_shared<const Stamp>(make_stamp("block", with_disc({64, 64}, {}, 0.5F), 0.5F, 3));
  for (const SceneRef& scene : built_in_library().scenes) {
    TestShow show{{.scene = scene->name, .size{128, 72}}};
    show.step({set("message.image", block)});
    show.run(1);
    const Picture picture = show.picture();
    const float middle = luma(picture.row(36)[64]);
    float contrast = 0;
    for (int x = 64; x < 80; ++x)
      contrast = std::max(contrast, std::abs(luma(picture.row(36)[x]) - middle));
    EXPECT_GT(contrast, 0.3F) << scene->name;
  }
}

}  // namespace

}  // namespace emberscope
