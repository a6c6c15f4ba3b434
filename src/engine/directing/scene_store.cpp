#include "emberscope/engine/directing/scene_store.hpp"

#include <algorithm>

#include "emberscope/base/text.hpp"
#include "emberscope/model/scene/recombine.hpp"
#include "engine/directing/scene_filter.hpp"

namespace emberscope {
namespace {

SceneRef travel(std::deque<SceneRef>& ahead, std::deque<SceneRef>& behind, SceneRef showing) {
  if (ahead.empty()) return nullptr;
  behind.push_back(std::move(showing));
  SceneRef scene = std::move(ahead.back());
  ahead.pop_back();
  return scene;
}

}  // namespace

void SceneStore::rate(const Rate& rate) {
  if (rate.rating == Rating::kPlain) {
    ratings_.erase(rate.scene);
  } else {
    ratings_[rate.scene] = rate.rating;
  }
}

SceneRef SceneStore::neighbour(std::string_view name, int by,
                               const DirectorSettings& settings) const {
  const SceneFilter wanted{*library_, ratings_, settings};
  std::vector<SceneRef> scenes;  // Each once, or a list that names one twice would be a trap.
  for (const SceneRef& scene :
       wanted.set() ? wanted.set()->scenes : library_->scenes_with(ratings_)) {
    if (std::ranges::count(scenes, scene) == 0) scenes.push_back(scene);
  }
  const auto count = std::ssize(scenes);
  const auto found = std::ranges::find_if(
      scenes, [&](const SceneRef& scene) { return same_name(scene->name, name); });
  const auto start = found == scenes.end() && by > 0 ? -1 : found - scenes.begin();
  for (int steps = 1; steps <= count; ++steps) {
    const SceneRef& scene = scenes[(start + count + steps * by) % count];
    if (wanted(*scene)) return scene;
  }
  return nullptr;
}

SceneRef SceneStore::any_recombination(const DirectorSettings& settings, Random& random) const {
  constexpr int kNumbers = 9999;
  const SceneFilter wanted{*library_, ratings_, {.dark = settings.dark}};
  SceneRef scene;
  for (int tries = 0; library_->recombinations && tries < 50; ++tries) {
    scene = library_->recombinations->scene(1 + random.below(kNumbers));
    if (wanted.allows(*scene)) break;
  }
  return scene;
}

void SceneStore::remember(SceneRef scene) {
  constexpr std::size_t kLongestWayBack = 100;
  if (past_.size() == kLongestWayBack) past_.pop_front();
  past_.push_back(std::move(scene));
  ahead_.clear();
}

SceneRef SceneStore::go_back(SceneRef showing) { return travel(past_, ahead_, std::move(showing)); }

SceneRef SceneStore::go_forward(SceneRef showing) {
  return travel(ahead_, past_, std::move(showing));
}

void SceneStore::rename(const SceneRenamed& names) {
  const auto rename_all = [&](auto& scenes) {
    for (SceneRef& scene : scenes) scene = renamed(scene, names);
  };
  rename_all(slots_);
  rename_all(past_);
  rename_all(ahead_);
}

SceneRef renamed(const SceneRef& scene, const SceneRenamed& names) {
  if (!scene) return nullptr;
  Scene result = *scene;
  BackScene& back = result.look.back.scene;
  if (same_name(result.name, names.from)) {
    result.name = names.to;
    result.typed_name = names.typed_name;
  }
  if (!back.inside && same_name(back.name, names.from)) back.name = names.to;
  return result == *scene ? scene : std::make_shared<Scene>(std::move(result));
}

}  // namespace emberscope
