#include "emberscope/engine/directing/scene_chooser.hpp"

#include <algorithm>
#include <utility>

#include "emberscope/engine/directing/track_hues.hpp"
#include "emberscope/model/scene/draw_scene.hpp"
#include "emberscope/model/scene/recombine.hpp"
#include "engine/directing/contrast.hpp"
#include "engine/directing/scene_filter.hpp"

namespace emberscope {
namespace {

constexpr std::size_t kRecentScenes = 14;
constexpr float kBiggestScene = 0.8F;  // Energy.

SceneFilter filter_for(const SceneSupply& supply) {
  return {supply.library, supply.ratings, supply.settings};
}

/// Never 0, so that a user with few scenes still gets one.
float fitness(const Scene& scene, const SceneWish& wish) {
  const float energy = scene.energy();
  const float miss = (energy - wish.energy) / 0.13F;
  const float saved = energy >= kBiggestScene && wish.energy < kBiggestScene ? 1e-6F : 1;
  // A pale scene in a quiet passage would be the song's brightest moment.
  const float too_light =
      std::log2(scene.activity.get().value_or(kUsualActivity).light / wish.light + 1e-3F);
  const float light_miss = too_light / (too_light > 0 ? 1.0F : 1.2F);
  return saved * (1e-9F + std::exp(-miss * miss - light_miss * light_miss)) *
         hue_fit(scene, wish.hue) * (0.01F + ease(shape_contrast(scene.look, wish.after)));
}

}  // namespace

SceneWish wish_for(float fullness, float hue, const DirectorSettings& settings, const Look& after) {
  return {.energy = saturate(0.1F + 0.76F * fullness + 0.9F * (settings.wildness - 0.5F)),
          .light = kUsualActivity.light * std::exp2(1.6F * (fullness - 0.5F)),
          .hue = hue,
          .recombination = fullness == 1 ? 0 : 0.1F + 0.3F * settings.wildness,
          .after = after};
}

SceneRef SceneChooser::next(const SceneSupply& supply, const SceneWish& wish) {
  const SceneFilter wanted = filter_for(supply);
  if (const SetListRef& set = wanted.set())
    return set->shuffled ? next_shuffled(supply, *set, wish) : next_listed(supply, *set);
  const bool recombines = !wanted.only_starred() && random_.chance(wish.recombination);
  const SceneRef recombined = recombines ? next_recombined(supply, wish) : nullptr;
  return recombined ? recombined : next_composed(supply, wish);
}

SceneRef SceneChooser::next_composed(const SceneSupply& supply, const SceneWish& wish) {
  const SceneFilter wanted = filter_for(supply);
  const std::vector<SceneRef> scenes = supply.library.scenes_with(supply.ratings);
  // With few scenes to choose from, a shorter memory has to do.
  for (std::size_t memory = recent_.size(); memory > 0; memory /= 2) {
    const auto remembered = recent_.begin() + static_cast<std::ptrdiff_t>(memory);
    SceneRef scene = draw_scene(scenes, random_, [&](const Scene& candidate) {
      const bool starred = wanted.is_starred(candidate);
      const bool fresh = std::find(recent_.begin(), remembered, candidate.name) == remembered;
      if (!fresh || !wanted(candidate) || (candidate.role != Role::kShow && !starred)) return 0.0F;
      return fitness(candidate, wish) * (starred ? 3.0F : 1.0F);
    });
    if (scene) return scene;
  }
  return nullptr;
}

SceneRef SceneChooser::for_silence(const SceneSupply& supply) {
  const SceneFilter allowed{supply.library, supply.ratings, {.dark = supply.settings.dark}};
  return draw_scene(supply.library.scenes, random_, [&](const Scene& scene) {
    return scene.role == Role::kIdle && allowed(scene) ? 1.0F : 0.0F;
  });
}

void SceneChooser::note_planned(const Scene& scene) {
  set_begun_ = true;
  if (std::ranges::count(played_, scene.name) == 0) played_.push_back(scene.name);
}

void SceneChooser::note_shown(const Scene& scene) {
  if (recent_.size() == kRecentScenes) recent_.pop_back();
  recent_.push_front(scene.name);
}

void SceneChooser::restart_set() {
  set_begun_ = false;
  played_.clear();
}

/// It goes on from the scene that is showing, if that is in the list, and else from where it was.
SceneRef SceneChooser::next_listed(const SceneSupply& supply, const SetList& set) {
  const std::size_t count = set.scenes.size();
  const auto at = [&](std::size_t place) { return set.scenes[place % count]; };
  if (std::exchange(set_begun_, true)) {
    std::size_t ahead = 0;
    while (ahead < count && at(place_ + ahead)->name != recent_.front()) ++ahead;
    place_ += ahead + 1;
  } else {
    place_ = 0;
  }
  while (!filter_for(supply).allows(*at(place_))) ++place_;
  return at(place_);
}

/// Each scene comes once in a round, and the music has a say in the order.
SceneRef SceneChooser::next_shuffled(const SceneSupply& supply, const SetList& set,
                                     const SceneWish& wish) {
  const SceneFilter wanted = filter_for(supply);
  const auto weight = [&](const Scene& scene) {
    const bool spent = std::ranges::count(played_, scene.name) > 0 || scene.name == recent_.front();
    return spent || !wanted.allows(scene) ? 0 : 1e-5F + fitness(scene, wish);
  };
  SceneRef scene = draw_scene(set.scenes, random_, weight);
  if (!scene) {
    played_.clear();
    scene = draw_scene(set.scenes, random_, weight);
  }
  if (scene) played_.push_back(scene->name);
  return scene;
}

SceneRef SceneChooser::next_recombined(const SceneSupply& supply, const SceneWish& wish) {
  constexpr float kFaintestLight = 0.04F;
  if (!supply.library.recombinations) return nullptr;
  const SceneFilter wanted = filter_for(supply);
  std::array<SceneRef, 40> drafts;
  for (SceneRef& draft : drafts)
    draft = supply.library.recombinations->scene(1 + random_.below(Recombinations::kMeasured));
  return draw_scene(drafts, random_, [&](const Scene& draft) {
    const bool seen =
        std::ranges::count(recent_, draft.name) + std::ranges::count(recent_, draft.parent) > 0;
    const bool faint = draft.activity.get().value_or(Activity{}).light < kFaintestLight;
    return seen || faint || !wanted.allows(draft) ? 0 : fitness(draft, wish);
  });
}

}  // namespace emberscope
