#include <gtest/gtest.h>

#include <set>

#include "emberscope/base/text.hpp"
#include "emberscope/model/scene/signals.hpp"
#include "support/show.hpp"

namespace emberscope {
namespace {

/// Eight seconds of the band, six of a soft chord, then the band again.
Clip song_at(double gain) {
  const Clip band = drum_loop({.bpm = 120, .seconds = 8, .gain = gain});
  return band +
         synthesized(6,
                     [=](double time) {
                       return 0.04 * gain * (sinusoid(220 * time) + sinusoid(330 * time));
                     }) +
         band;
}

struct Passage {
  float light = 0;
  float motion = 0;
};

/// The mean of each second.
std::vector<Passage> passages(std::string_view scene, const Clip& song,
                              const Commands& settings = {}) {
  TestShow show{{.scene = scene}};
  show.pending.insert(show.pending.end(), settings.begin(), settings.end());
  show.music = &song;
  std::vector<Passage> seconds(16);
  Picture before = show.picture();
  for (int tick = 0; tick < ticks_in(16); ++tick) {
    show.step();
    const Picture now = show.picture();
    seconds[tick / kTickRate].light += brightness(now) / kTickRate;
    for (std::size_t i = 0; i < now.pixels.size(); i += 37) {
      seconds[tick / kTickRate].motion += std::abs(luma(now.pixels[i]) - luma(before.pixels[i]));
    }
    before = now;
  }
  return seconds;
}

TEST(Song, ABreakdownIsDarkerAndSlowerAndTheDropIsBiggestAtAnyVolume) {
  const Clip loud = song_at(1);
  const Clip faint = song_at(0.032);
  for (const char* scene : {"pyre", "whirlpool"}) {
    const std::vector<Passage> seconds = passages(scene, loud);
    const Passage& verse = seconds[7];
    const Passage& breakdown = seconds[12];
    EXPECT_GT(verse.light, 1.2F * breakdown.light) << scene;
    EXPECT_GT(verse.motion, 2 * breakdown.motion) << scene;
    EXPECT_GT(seconds[14].motion, 1.2F * verse.motion) << scene;

    const std::vector<Passage> quieter = passages(scene, faint);
    for (const int second : {7, 12, 15})
      EXPECT_NEAR(quieter[second].light / seconds[second].light, 1, 0.25) << scene << second;
  }
}

TEST(Song, DimmingDarkensABreakdownAndLeavesTheVerseAlsoWithDyesOrAGround) {
  const Clip song = song_at(1);
  for (const char* scene : {"comets", "rain-glass"}) {
    const std::vector<Passage> plain = passages(scene, song, {set("song.dim", 0.0F)});
    const std::vector<Passage> dimmed = passages(scene, song, {set("song.dim", 0.6F)});
    EXPECT_GT(dimmed[7].light, 0.85F * plain[7].light) << scene;
    EXPECT_LT(dimmed[12].light, 0.75F * plain[12].light) << scene;
  }
}

TEST(Song, TurningTheVolumeDownIsSoonNoBreakdown) {
  const Clip song = drum_loop({.seconds = 8}) + drum_loop({.seconds = 10, .gain = 0.25});
  TestShow show{{.scene = "textbook", .size = kSmallestField}};
  show.music = &song;
  show.run(17);
  EXPECT_GT(show.engine.audio().intensity, 0.85F);
}

TEST(Signals, APickGlidesToANewValueInEachBarAndDiffersBetweenSettings) {
  const Mode bar_pick = signal_named("bar_pick");
  Look look;
  for (const char* key : {"centre.x", "centre.y"}) look.ties.add({&find_setting(key), bar_pick, 1});
  TestShow show{{.scene = "textbook", .size = kSmallestField}};
  std::set<float> settled;
  Vec2 last = with_ties(look, {show.engine.audio(), 0, 1}).centre;
  for (int tick = 0; tick < ticks_in(16); ++tick) {
    show.step();
    const Vec2 centre = with_ties(look, {show.engine.audio(), 0, 1}).centre;
    EXPECT_LT(length(centre - last), 0.17F);
    EXPECT_NE(centre.x, centre.y);
    if (centre == last) settled.insert(centre.x);
    last = centre;
  }
  EXPECT_NEAR(real(settled.size()), 8, 1);
}

}  // namespace
}  // namespace emberscope
