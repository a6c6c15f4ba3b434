// The composed scenes are the rule book: two parts suit each other if their scenes draw the same
// kind of figure in the same part of the screen, and their heat flows the same way.

#include "emberscope/engine/recombine.hpp"

#include "emberscope/stages/wave.hpp"
#include "engine/draw_scene.hpp"

namespace emberscope {
namespace {

Figure figure_of(const Look& look) { return waves()[look.wave.mode.index].figure; }

bool laid_out_alike(const Look& a, const Look& b) {
  return figure_of(a) == figure_of(b) && std::abs(a.wave.pen.y - b.wave.pen.y) < 0.4F &&
         std::abs(a.wave.pen.turn - b.wave.pen.turn) < 0.1F;
}

/// Another scene's mirror may show only a part of the field that such a figure leaves empty.
bool strays_from_centre(const Look& look) {
  return look.wave.pen.x != 0 || std::ranges::any_of(look.ties, [](const Tie& tie) {
           return tie.setting->key == "wave.x" || tie.setting->key == "wave.y";
         });
}

Mode wave_of_figure(Figure figure, Random& random) {
  while (true) {
    const Mode wave{static_cast<std::size_t>(random.below(static_cast<int>(waves().size())))};
    if (wave != kNone && waves()[wave.index].figure == figure) return wave;
  }
}

}  // namespace

Scene recombine(const Library& library, const Ratings& ratings, float energy, Random& random) {
  const auto donor = [&](auto suits) {
    return draw_scene(library, random, [&](const Scene& scene) {
      const bool usable = scene.role == Role::kShow && scene.look.wave.mode != kNone;
      const float welcome = rating_of(ratings, scene.name) == Rating::kBanned ? 1e-12F : 1.0F;
      return usable && suits(scene.look) ? welcome * (0.05F + suitability(scene, energy)) : 0.0F;
    });
  };
  const SceneRef base = donor([](const Look&) { return true; });
  Scene scene{std::string{kRandomName}, "The director's own recombination", energy, Role::kShow,
              (base ? base : library.scenes.front())->look};
  if (!base) return scene;

  Look& look = scene.look;
  const auto alike = [&](const Look& other) { return laid_out_alike(other, base->look); };
  look.warp = donor([&](const Look& other) {
                return alike(other) && other.flame.mode == look.flame.mode;
              })->look.warp;
  if (!strays_from_centre(look)) look.mirror = donor(alike)->look.mirror;
  look.wave.mode = wave_of_figure(figure_of(look), random);
  if (random.chance(0.5F)) look.wave2.mode = kNone;
  look.palette.name = random.chance(0.25F)
                          ? random_palette(random.below(100'000))
                          : donor([](const Look&) { return true; })->look.palette.name;
  look.auto_exposure = true;
  return scene;
}

}  // namespace emberscope
