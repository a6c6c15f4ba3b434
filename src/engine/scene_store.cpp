#include "emberscope/engine/scene_store.hpp"

#include <algorithm>

#include "engine/scene_filter.hpp"

namespace emberscope {

void SceneStore::rate(const Rate& rate) {
  if (rate.rating == Rating::kPlain) {
    ratings_.erase(rate.scene);
  } else {
    ratings_[rate.scene] = rate.rating;
  }
}

SceneRef SceneStore::neighbour(std::string_view name, int by, bool favourites) const {
  const auto& scenes = library_->scenes;
  const auto count = std::ssize(scenes);
  const auto found = std::ranges::find(scenes, library_->scene(name));
  const auto start = found == scenes.end() && by > 0 ? -1 : found - scenes.begin();
  const SceneFilter wanted{*library_, ratings_, favourites};
  for (int steps = 1; steps <= count; ++steps) {
    const SceneRef& scene = scenes[(start + count + steps * by) % count];
    if (wanted(*scene)) return scene;
  }
  return nullptr;
}

void SceneStore::remember(SceneRef scene) {
  constexpr std::size_t kLongestWayBack = 100;
  if (past_.size() == kLongestWayBack) past_.pop_front();
  past_.push_back(std::move(scene));
}

SceneRef SceneStore::go_back() {
  if (past_.empty()) return nullptr;
  SceneRef scene = std::move(past_.back());
  past_.pop_back();
  return scene;
}

}  // namespace emberscope
