#include "app/application/library/scene_measurer.hpp"

#include "app/scene_activity.hpp"

namespace emberscope {

void SceneMeasurer::update(const Engine& engine) {
  measuring_.run_completions();
  const DirectorSettings& director = engine.settings().director;
  if (measuring_.pending() > 0 || !director.on) return;
  std::vector<SceneRef> scenes = engine.library().scenes_with(engine.scenes().ratings());
  if (director.set)
    scenes.insert(scenes.begin(), director.set->scenes.begin(), director.set->scenes.end());
  if (const std::optional<PlanPlace>& place = engine.plan_place()) {
    for (const PlanBlock& block : place->plan->blocks) scenes.push_back(block.shown.scene);
  }
  measure(std::move(scenes));
}

void SceneMeasurer::measure(std::vector<SceneRef> scenes) {
  std::erase_if(scenes, [](const SceneRef& scene) { return scene->activity.get().has_value(); });
  if (scenes.empty()) return;
  measuring_.start([scenes = std::move(scenes), cache = cache_, stop = cancelling_.get_token()] {
    for (const SceneRef& scene : scenes)
      require_activity(scene, cache, [&] { return stop.stop_requested(); });
    return BackgroundTasks::Completion{};
  });
}

}  // namespace emberscope
