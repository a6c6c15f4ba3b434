#include <gtest/gtest.h>

#include "emberscope/model/scene/recombine.hpp"
#include "support/show.hpp"

namespace emberscope {
namespace {

/// How much a scene moves on the same drums, when they are taken to be so full.
float motion_at(float fullness, const Command& showing) {
  constexpr int kStride = 3;
  Analyzer analyzer;
  Engine engine{
      {.field = Field{{160, 90}}, .library = std::make_shared<Library>(built_in_library())}};
  engine.apply(set("director.on", false));
  engine.apply(showing);
  Picture before{engine.field().size()};
  Picture now = before;
  float motion = 0;
  for (int tick = 0; tick < ticks_in(5); ++tick) {
    const auto sound =
        std::span{TestShow::groove()}.subspan(std::size_t{kSamplesPerTick} * tick, kSamplesPerTick);
    AudioFrame audio = analyzer.feed(sound);
    audio.fullness = audio.intensity = fullness;
    engine.step(audio, {});
    if (tick % kStride != 0) continue;
    std::swap(before, now);
    engine.paint(now.view());
    for (std::size_t i = 0; tick > ticks_in(3) && i < now.pixels.size(); i += 7)
      motion += std::abs(luma(now.pixels[i]) - luma(before.pixels[i]));
  }
  return motion;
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
