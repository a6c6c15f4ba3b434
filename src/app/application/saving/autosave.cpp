#include "app/application/saving/autosave.hpp"

#include "emberscope/files/disk/pending_file.hpp"
#include "emberscope/files/library/scene_file.hpp"
#include "emberscope/files/saved/bindings_file.hpp"
#include "emberscope/files/saved/settings_file.hpp"
#include "emberscope/music/sound_status.hpp"

namespace emberscope {

Saved read_saved(const Folders& folders, const Library& library, Problems& problems) {
  Saved saved{read_settings(folders.settings(), library, problems),
              restore_scene(folders.last_look(), library, problems),
              read_queue(folders.queue(), problems)};
  for (int slot = 0; slot < kSlots; ++slot) {
    if (const SceneRef scene = restore_scene(folders.slot(slot), library, problems))
      saved.commands.emplace_back(Store{slot, scene});
  }
  return saved;
}

Autosave::Autosave(Folders folders, const Engine& engine) : folders_(std::move(folders)) {
  remember(engine);
  queue_.put("stale drafts", [own = folders_] {
    for (const Path& folder : {own.config, own.scenes(), own.sets(), own.palettes(), own.slots(),
                               own.state, own.pictures, own.videos}) {
      clear_stale_drafts(folder);
    }
  });
}

void Autosave::note_changes(const Engine& engine, Origin origin) {
  if (is_saved(origin)) save_changes(engine);
  remember(engine);
}

void Autosave::save_setting(const Set& set) {
  // The queue waits for Play, so that a launch never makes a sound unasked.
  if (set.setting->key == "audio.source" && std::get<std::string>(set.value) == kTracksSource)
    return;
  save_in_settings(fmt::format("setting {}", set.setting->key), set);
}

void Autosave::save_queue(SavedQueue tracks) {
  queue_.put("queue",
             [path = folders_.queue(), tracks = std::move(tracks)] { store_queue(path, tracks); });
}

void Autosave::save_midi_binding(const std::string& control, const std::string& words) {
  queue_.put("midi " + control,
             [path = folders_.midi(), control, words] { store_binding(path, control, words); });
}

void Autosave::remember(const Engine& engine) {
  settings_ = engine.settings();
  ratings_ = engine.scenes().ratings();
  slots_ = engine.scenes().slots();
}

void Autosave::save_changes(const Engine& engine) {
  for (const Setting& setting : setting_table()) {
    if (setting.saved_with != SavedWith::kUser) continue;
    const Value value = setting.get(engine.settings());
    if (value != setting.get(settings_)) save_setting({&setting, value});
  }
  save_ratings(engine.scenes().ratings());
  for (int slot = 0; slot < kSlots; ++slot) {
    const SceneRef& scene = engine.scenes().slots()[slot];
    if (scene != slots_[slot]) save_scene(folders_.slot(slot), scene);
  }
  if (engine.settings().look != settings_.look && engine.scene().role != Role::kIdle) {
    save_scene(folders_.last_look(), engine.snapshot());
  }
}

void Autosave::save_ratings(const Ratings& now) {
  if (now == ratings_) return;
  Ratings either = ratings_;
  either.insert(now.begin(), now.end());
  for (const auto& [scene, unused] : either) {
    const Rating rating = rating_of(now, scene);
    if (rating != rating_of(ratings_, scene))
      save_in_settings("rating " + scene, Rate{scene, rating});
  }
}

void Autosave::save_in_settings(const std::string& subject, const Command& change) {
  queue_.put(subject, [path = folders_.settings(), change] { store_settings(path, {&change, 1}); });
}

void Autosave::save_scene(const Path& path, const SceneRef& scene) {
  queue_.put(path.string(), [path, scene] { store_scene(path, *scene); });
}

}  // namespace emberscope
