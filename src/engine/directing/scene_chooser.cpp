#include "emberscope/engine/directing/scene_chooser.hpp"

#include <utility>

#include <algorithm>

#include "emberscope/engine/directing/recombine.hpp"
#include "engine/directing/contrast.hpp"
#include "engine/directing/draw_scene.hpp"
#include "engine/directing/scene_filter.hpp"

namespace emberscope {
namespace {

constexpr std::size_t kRecentScenes = 14;
constexpr float kBiggestScene = 0.85F;  // Energy.

SceneFilter filter_for(const DirectorView& now) {
  return {now.library, now.ratings, now.settings.director};
}

/// Never 0, so that a user with few scenes still gets one.
float fitness(const Scene& scene, const Look& showing, SceneWish wish) {
  const float suits = suitability(scene, wish.energy);
  const float differs =
      ease(shape_contrast(scene.look, showing)) * ease(hue_contrast(scene.look, showing));
  const float saved = scene.energy >= kBiggestScene && !wish.biggest ? 1e-6F : 1;
  return saved * (1e-9F + suits * suits) * (0.01F + differs);
}

}  // namespace

SceneRef SceneChooser::next(const DirectorView& now, SceneWish wish) {
  const SceneFilter wanted = filter_for(now);
  if (const SetListRef& set = wanted.set())
    return set->shuffled ? next_shuffled(now, *set, wish) : next_listed(now, *set);
  if (!wanted.only_starred() && random_.chance(wish.recombination))
    return next_recombined(now, wish);

  // With few scenes to choose from, a shorter memory has to do.
  for (std::size_t memory = recent_.size(); memory > 0; memory /= 2) {
    const auto remembered = recent_.begin() + static_cast<std::ptrdiff_t>(memory);
    SceneRef scene = draw_scene(now.library.scenes, random_, [&](const Scene& candidate) {
      const bool starred = wanted.is_starred(candidate);
      const bool fresh = std::find(recent_.begin(), remembered, candidate.name) == remembered;
      if (!fresh || !wanted(candidate) || (candidate.role != Role::kShow && !starred)) return 0.0F;
      return fitness(candidate, now.settings.look, wish) * (starred ? 3.0F : 1.0F);
    });
    if (scene) return scene;
  }
  return nullptr;
}

SceneRef SceneChooser::for_silence(const DirectorView& now) {
  const SceneFilter allowed{now.library, now.ratings, {.dark = now.settings.director.dark}};
  return draw_scene(now.library.scenes, random_, [&](const Scene& scene) {
    return scene.role == Role::kIdle && allowed(scene) ? 1.0F : 0.0F;
  });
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
SceneRef SceneChooser::next_listed(const DirectorView& now, const SetList& set) {
  const std::size_t count = set.scenes.size();
  const auto at = [&](std::size_t place) { return set.scenes[place % count]; };
  if (std::exchange(set_begun_, true)) {
    std::size_t ahead = 0;
    while (ahead < count && at(place_ + ahead)->name != recent_.front()) ++ahead;
    place_ += ahead + 1;
  } else {
    place_ = 0;
  }
  while (!filter_for(now).allows(*at(place_))) ++place_;
  return at(place_);
}

/// Each scene comes once in a round, and the music has a say in the order.
SceneRef SceneChooser::next_shuffled(const DirectorView& now, const SetList& set, SceneWish wish) {
  const SceneFilter wanted = filter_for(now);
  const auto weight = [&](const Scene& scene) {
    const bool spent = std::ranges::count(played_, scene.name) > 0 || scene.name == recent_.front();
    return spent || !wanted.allows(scene) ? 0 : 1e-3F + fitness(scene, now.settings.look, wish);
  };
  SceneRef scene = draw_scene(set.scenes, random_, weight);
  if (!scene) {
    played_.clear();
    scene = draw_scene(set.scenes, random_, weight);
  }
  if (scene) played_.push_back(scene->name);
  return scene;
}

SceneRef SceneChooser::next_recombined(const DirectorView& now, SceneWish wish) {
  std::array<SceneRef, 4> drafts;
  for (SceneRef& draft : drafts)
    draft = std::make_shared<Scene>(
        recombine(now.library, now.ratings, {wish.energy, now.settings.director.dark}, random_));
  return std::ranges::max(
      drafts, {}, [&](const SceneRef& draft) { return fitness(*draft, now.settings.look, wish); });
}

}  // namespace emberscope
