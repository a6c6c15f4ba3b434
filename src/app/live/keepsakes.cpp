#include "app/live/keepsakes.hpp"

#include "emberscope/base/sound_status.hpp"
#include "emberscope/base/text.hpp"
#include "emberscope/files/scene_file.hpp"
#include "emberscope/files/settings_file.hpp"

namespace emberscope {

Saved read_saved(const Folders& folders, const Library& library, Problems& problems) {
  Saved saved{read_settings(folders.settings(), library, problems),
              restore_scene(folders.last_look(), library, problems)};
  for (int slot = 0; slot < kSlots; ++slot) {
    if (const SceneRef scene = restore_scene(folders.slot(slot), library, problems))
      saved.commands.emplace_back(Store{slot, scene});
  }
  return saved;
}

Keepsakes::Keepsakes(House& house, const Engine& engine)
    : house_(house),
      settings_(engine.settings()),
      ratings_(engine.scenes().ratings()),
      slots_(engine.scenes().slots()) {}

void Keepsakes::save_changes(const Engine& engine) {
  const Settings before = std::exchange(settings_, engine.settings());
  // The files that were playing are not kept, so neither is "files" as the source.
  if (settings_.source == kTracksSource) settings_.source = before.source;
  Commands changes;
  for (const Setting& setting : setting_table()) {
    if (setting.saved_with == SavedWith::kUser && setting.get(settings_) != setting.get(before)) {
      changes.emplace_back(Set{&setting, setting.get(settings_)});
    }
  }
  const Ratings earlier = std::exchange(ratings_, engine.scenes().ratings());
  Ratings either = earlier;
  either.insert(ratings_.begin(), ratings_.end());
  for (const auto& [scene, unused] : either) {
    const Rating rating = rating_of(ratings_, scene);
    if (rating != rating_of(earlier, scene)) changes.emplace_back(Rate{scene, rating});
  }
  if (!changes.empty()) save(std::move(changes));

  for (int slot = 0; slot < kSlots; ++slot) {
    const SceneRef& scene = engine.scenes().slots()[slot];
    if (std::exchange(slots_[slot], scene) != scene) store(house_.folders.slot(slot), scene);
  }
  if (settings_.look != before.look && engine.scene().role != Role::kIdle) {
    store(house_.folders.last_look(), engine.snapshot());
  }
}

void Keepsakes::save(Commands changes) {
  house_.errands.send(
      [path = house_.folders.settings(), unsaved = unsaved_, changes = std::move(changes)] {
        unsaved->insert(unsaved->end(), changes.begin(), changes.end());
        if (!unsaved->empty()) store_settings(path, *unsaved);
        unsaved->clear();
        return nullptr;
      });
}

void Keepsakes::save_scene(const Engine& engine, std::string_view title) {
  auto scene = std::make_shared<Scene>(*engine.snapshot());
  scene->name = name_from(cut_to(title, 100));
  // A dot would hide the file, or make the name pass for a path.
  std::ranges::replace(scene->name, '.', '-');
  if (same_name(scene->name, kRandomName)) scene->name += "-saved";
  if (const SceneRef known = engine.library().scene(scene->name)) scene->name = known->name;
  if (scene->name != engine.scene().name)
    scene->description = "Your own, made from " + engine.scene().name;
  scene->role = Role::kShow;
  const Path path = house_.folders.scenes() / (scene->name + ".toml");
  store(path, scene, "saved " + path.string());
}

void Keepsakes::store(const Path& path, const SceneRef& scene, std::string news) {
  house_.errands.send([path, scene, news = std::move(news), &house = house_] {
    store_scene(path, *scene);
    return [news, &house] { house.tell(news); };
  });
}

}  // namespace emberscope
