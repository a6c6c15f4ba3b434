#include <gtest/gtest.h>

#include "emberscope/files/pictures/typeset.hpp"
#include "engine/rendering/layout.hpp"
#include "support/artworks.hpp"
#include "support/show.hpp"

namespace emberscope {
namespace {

constexpr Colour kPhotoBlue = rgb(0, 60, 200);

std::ptrdiff_t count_of(const Picture& picture, Colour colour) {
  return std::ranges::count(picture.pixels, colour);
}

TEST(Layout, WordsKeepClearOfEachOtherAndOnTheScreenWhereverTheCaptionAndTheLogoAre) {
  Random random{1, Stream::kTest};
  for (int round = 0; round < 2000; ++round) {
    const Size screen = random.pick(std::array{Size{1920, 1080}, Size{1080, 1920}, Size{800, 800}});
    const auto somewhere = [&](float width, float height) {
      const Size size{round_to_int(width * real(screen.width)),
                      round_to_int(height * real(screen.height))};
      return Rect{random.below(screen.width - size.width),
                  random.below(screen.height - size.height), size};
    };
    const Rect caption = somewhere(0.5F, random.between(0.03F, 0.16F));
    const Rect logo = somewhere(random.between(0.1F, 0.9F), random.between(0.1F, 0.9F));
    const bool large = random.chance(0.5F);
    const Rect lyrics = lyrics_room(screen, large, caption, logo);
    const Rect photo = photo_room(screen, large, logo, {caption, lyrics});
    const Rect message = room_for_words(fitted_within({5, 1}, {0, 0, screen}), screen,
                                        {caption, lyrics}, {caption, lyrics, logo, photo});
    ASSERT_FALSE(overlaps(lyrics, {caption}) || overlaps(message, {caption, lyrics})) << round;
    for (const Rect& room : {lyrics, photo, message})
      ASSERT_TRUE(room.top >= 0 && room.bottom() <= screen.height &&
                  room.size.height >= screen.height / 15)
          << round;
  }
}

TEST(Messages, InEachStyleTheyAreSeenWholeBesideAPictureOrOverIt) {
  for (std::size_t finish = 0; finish < word_finish_entries().size(); ++finish) {
    const auto bright_pixels = [&](float logo_size) {
      TestShow show{{.size{320, 180}}};
      show.step(still_with({"logo.x=0", "logo.y=0"}));
      show.step({set("logo.image", plain_artwork({16, 9}, kPhotoBlue)), set("logo.size", logo_size),
                 set("message.text", Words{"", typeset("Cake at 9!", {{finish}})})});
      show.run(0.5F);
      return real(std::ranges::count_if(show.picture().pixels,
                                        [](Colour pixel) { return pixel.red > 170; }));
    };
    const float alone = bright_pixels(0.02F);
    EXPECT_GT(alone, 500) << finish;
    EXPECT_GT(bright_pixels(0.5F), 0.7F * alone) << finish;
    EXPECT_GT(bright_pixels(1), 0.7F * alone) << finish;
  }
}

TEST(Messages, ThoseOfTheListTakeTurnsAndDoNotKeepTheShowAwake) {
  TestShow show{{.scene = "silk", .size{32, 18}}};
  const Clip nothing = silence(1);
  show.music = &nothing;
  const MessageList list{{{"a", typeset("a")}, {"b", typeset("b")}}};
  show.step({set("message.list", list), set("message.every", 10.0F), set("director.rest", 22.0F)});
  std::string shown;
  for (int look = 0; look < 8; ++look) {
    const StampRef words = show.engine.pipeline().report().words;
    shown += words ? words->name : "-";
    show.run(5);
  }
  EXPECT_EQ(shown, "a-b-a---");
  EXPECT_TRUE(show.engine.resting());
}

TEST(Logo, CanBeRoundOrSoftEdged) {
  TestShow show{{.size{200, 100}}};
  show.step(still_with({"logo.x=0", "logo.y=0", "logo.size=1", "logo.shape=round"}));
  show.step({set("logo.image", plain_artwork({400, 200}, kPhotoBlue))});
  EXPECT_NEAR(real(count_of(show.picture(), kPhotoBlue)), kTau / 2 * 50 * 50, 250);
  show.step({setting_to("logo.shape", "soft")});
  EXPECT_EQ(show.picture().row(50)[100], kPhotoBlue);
  EXPECT_NEAR(show.picture().row(50)[11].blue, 100, 15);
  EXPECT_LT(show.picture().row(0)[100].blue, 3);
}

TEST(Photos, EachIsWholeWhileItDriftsBurnsAwayAndTheNextComesOnAPhrase) {
  for (const Size own : {Size{300, 200}, Size{90, 400}}) {
    TestShow show;
    const Folder folder{"photos"};
    show.step(still_with({"photos.seconds=3", "photos.pause=0"}));
    show.run(8);  // To find the beat.
    show.step({set("photos.folder", folder)});
    // Says whether a photo has come.
    const auto step = [&] {
      if (show.engine.wants_photo())
        show.pending.emplace_back(NextPhoto{plain_artwork(own, kPhotoBlue), folder});
      show.step();
      return show.engine.wants_photo();
    };
    step();
    show.run(1);
    const Rect first = show.engine.pipeline().overlays().shown()[0].place;
    show.run(1.9F);
    EXPECT_NE(show.engine.pipeline().overlays().shown()[0].place, first);
    EXPECT_EQ(count_of(show.picture(), kPhotoBlue), first.size.area());
    EXPECT_NEAR(real(first.size.width), real(first.size.height * own.width) / real(own.height), 1);
    show.run(1.1F);
    EXPECT_NEAR(real(count_of(show.picture(), kPhotoBlue)) / real(first.size.area()), 0.3, 0.29);
    show.run(0.9F);
    ASSERT_FALSE(show.engine.announcing());
    for (int tick = 0; tick < ticks_in(10) && !step();) ++tick;
    EXPECT_TRUE(show.engine.audio().phrase);
  }
}

TEST(Logo, KeepsItsColoursWhileTheDirectorDimsAQuietPassage) {
  TestShow show;
  const Clip hum = tone(220, 1, 0.01);
  show.music = &hum;
  show.step({set("logo.image", plain_artwork({16, 9}, kPhotoBlue)),
             DirectedScene{built_in_library().scene("ink")}});
  show.run(1);
  EXPECT_GT(count_of(show.picture(), kPhotoBlue), 500);
}

TEST(Lyrics, TheirWordsLightInReadingOrder) {
  for (const auto& [text, first_end, from_left] :
       {std::tuple{"one two", 3, true}, {"שלום עולם", 8, false}}) {
    const LyricLine line{
        0, 1, text, {{0, static_cast<std::size_t>(first_end)}, {0.5, std::string{text}.size()}}};
    const auto lit_halves = [&](std::size_t sung) {
      const Picture halves = typeset_lyric(line, sung, {})->at_size({4, 1});
      const auto is_lit = [&](int x) { return halves.pixels[x].red > 2 * halves.pixels[x].blue; };
      return std::pair{is_lit(0), is_lit(3)};
    };
    EXPECT_EQ(lit_halves(0), std::pair(false, false));
    EXPECT_EQ(lit_halves(1), std::pair(from_left, !from_left));
    EXPECT_EQ(lit_halves(2), std::pair(true, true));
  }
}

}  // namespace
}  // namespace emberscope
