#include <gtest/gtest.h>

#include "emberscope/engine/rendering/scene_dimmer.hpp"
#include "emberscope/model/scene/recombine.hpp"
#include "emberscope/stages/light_grid.hpp"
#include "support/show.hpp"

namespace emberscope {
namespace {

/// Plays the same drums, taken to be so full. `see` is given the engine after each tick.
template <typename See>
void play_at(float fullness, const Command& showing, See see) {
  Analyzer analyzer;
  Engine engine{
      {.field = Field{{160, 90}}, .library = std::make_shared<Library>(built_in_library())}};
  engine.apply(set("director.on", false));
  engine.apply(showing);
  for (int tick = 0; tick < ticks_in(5); ++tick) {
    const auto sound =
        std::span{TestShow::groove()}.subspan(std::size_t{kSamplesPerTick} * tick, kSamplesPerTick);
    AudioFrame audio = analyzer.feed(sound);
    audio.fullness = audio.intensity = fullness;
    engine.step(audio, {});
    see(engine, tick);
  }
}

float motion_at(float fullness, const Command& showing) {
  constexpr int kStride = 3;
  Picture before{{160, 90}};
  Picture now = before;
  float motion = 0;
  play_at(fullness, showing, [&](const Engine& engine, int tick) {
    if (tick % kStride != 0) return;
    std::swap(before, now);
    engine.paint(now.view());
    for (std::size_t i = 0; tick > ticks_in(3) && i < now.pixels.size(); i += 7)
      motion += std::abs(luma(now.pixels[i]) - luma(before.pixels[i]));
  });
  return motion;
}

/// The mean of the last second.
float brightness_at(float fullness, const Command& showing) {
  Picture picture{{160, 90}};
  float sum = 0;
  play_at(fullness, showing, [&](const Engine& engine, int tick) {
    if (tick < ticks_in(4)) return;
    engine.paint(picture.view());
    sum += brightness(picture);
  });
  return sum / kTickRate;
}

TEST(Levelling, DimsABrightSceneInAQuietPassageAndSparesADarkOne) {
  const auto share_kept = [](const char* scene) {
    return brightness_at(0, DirectedScene{built_in_library().scene(scene)}) /
           brightness_at(0, scene_named(scene));
  };
  for (const char* bright : {"batik", "porcelain"}) EXPECT_LT(share_kept(bright), 0.6F) << bright;
  for (const char* dark : {"aurora", "fern", "necklace", "vigil"})
    EXPECT_GT(share_kept(dark), 0.75F) << dark;
}

TEST(SceneDimmer, DimsAsAskedUntilThePictureIsNearlyBlackAndFurtherAsASongDiesAway) {
  const Field field{{64, 36}};
  for (const int grey : {0, 4, 8, 12, 16, 24, 60, 255}) {
    Colours colours;
    colours.fill(rgb(grey, grey, grey));
    for (const float light : {0.2F, 0.5F, 0.8F, 1.0F}) {
      const auto level_shown = [&](float dying_away) {
        SceneDimmer dimmer{field.size()};
        for (int tick = 0; tick < ticks_in(4); ++tick)
          dimmer.follow({{field, colours}}, light, dying_away);
        return real(grey * dimmer.gain()) / kFullGain;
      };
      const float asked = light * real(grey);
      EXPECT_NEAR(level_shown(0), std::max(asked, std::min(real(grey), 0.042F * 255)), 1) << grey;
      EXPECT_NEAR(level_shown(1), asked, 1) << grey;
    }
  }
}

TEST(Levelling, AWildSceneInAQuietPassageMovesLessThanAGentleOneInAFullOne) {
  const Library& library = built_in_library();
  for (const auto& [wild, gentle] :
       {std::pair{"mandala", "galaxy"}, {"shockwave", "vigil"}, {"circuit", "dunes"}}) {
    EXPECT_GT(motion_at(0.6F, scene_named(wild)), motion_at(0.6F, scene_named(gentle))) << wild;
    EXPECT_LT(motion_at(0.2F, DirectedScene{library.scene(wild)}),
              motion_at(0.9F, DirectedScene{library.scene(gentle)}))
        << wild;
  }
}

TEST(Energy, IsMeasuredForEverySceneThatTheDirectorDrawsUnlessItIsStated) {
  const Library& library = built_in_library();
  for (const SceneRef& scene : library.scenes) EXPECT_TRUE(scene->activity.get()) << scene->name;
  for (int number = 1; number <= Recombinations::kMeasured; ++number)
    EXPECT_TRUE(library.recombinations->scene(number)->activity.get()) << number;
  Scene hearth = *library.scene("hearth");
  EXPECT_LT(hearth.energy(), 0.25F);
  hearth.stated_energy = 0.9F;
  EXPECT_EQ(hearth.energy(), 0.9F);
}

}  // namespace
}  // namespace emberscope
