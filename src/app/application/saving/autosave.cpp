#include "app/application/saving/autosave.hpp"

#include "emberscope/base/overloaded.hpp"
#include "emberscope/control/midi/midi_map.hpp"
#include "emberscope/files/disk/pending_file.hpp"
#include "emberscope/files/library/scene_file.hpp"
#include "emberscope/files/saved/bindings_file.hpp"
#include "emberscope/files/saved/phone_key_file.hpp"
#include "emberscope/files/saved/plan_file.hpp"
#include "emberscope/files/saved/settings_file.hpp"
#include "emberscope/files/video/captures.hpp"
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

Autosave::Autosave(Folders folders) : folders_(std::move(folders)) {
  queue_.put("what killed runs have left", [own = folders_] {
    for (const Path& folder : {own.config, own.scenes(), own.sets(), own.palettes(), own.slots(),
                               own.plans(), own.state, own.pictures, own.videos}) {
      clear_stale_drafts(folder);
    }
    clear_empty_recordings(own.videos);
  });
}

void Autosave::note(const Change& change) {
  if (!is_lasting(change) || !is_real(change)) return;
  std::visit(Overloaded{
                 [&](const SettingChange& made) { save_setting(made); },
                 [&](const LookChange& made) {
                   if (made.after->role != Role::kIdle)
                     save_scene(folders_.last_look(), made.after);
                 },
                 [&](const RatingChange& made) {
                   save_in_settings("rating " + made.scene, Rate{made.scene, made.after});
                 },
                 [&](const SlotChange& made) { save_scene(folders_.slot(made.slot), made.after); },
                 [&](const BindingChange& made) { save_binding(made); },
                 [&](const PlanChange& made) {
                   queue_.put(made.file.string(), [made] { store_plan(made.file, made.after); });
                 },
                 [](const auto&) {},
             },
             change.what);
}

void Autosave::save_queue(SavedQueue tracks) {
  queue_.put("queue",
             [path = folders_.queue(), tracks = std::move(tracks)] { store_queue(path, tracks); });
}

void Autosave::save_phone_key(const std::string& key) {
  queue_.put("phone key", [path = folders_.phone_key(), key] { store_phone_key(path, key); });
}

void Autosave::save_setting(const SettingChange& change) {
  const Setting& setting = *change.setting;
  // The queue waits for Play, so that a launch never makes a sound unasked.
  const bool starts_queue =
      &setting == &row_of(kSetting.source) && std::get<std::string>(change.after) == kTracksSource;
  if (setting.saved_with == SavedWith::kUser && !starts_queue && !change.in_mood)
    save_in_settings(fmt::format("setting {}", setting.key), Set{&setting, change.after});
}

void Autosave::save_in_settings(const std::string& subject, const Command& change) {
  queue_.put(subject, [path = folders_.settings(), change] { store_settings(path, {&change, 1}); });
}

void Autosave::save_scene(const Path& path, const SceneRef& scene) {
  queue_.put(path.string(), [path, scene] {
    std::error_code failure;
    if (scene) {
      store_scene(LockedFile{path}, *scene);
    } else {
      std::filesystem::remove(path, failure);
    }
    require_written(path, failure);
  });
}

/// A knob that turns out to be endless is written under another name.
void Autosave::save_binding(const BindingChange& change) {
  for (const auto& binding : {change.before, change.after}) {
    if (!binding) continue;
    const std::string control = to_text(binding->control);
    const std::string words = binding == change.after ? binding->words : "";
    queue_.put("midi " + control,
               [path = folders_.midi(), control, words] { store_binding(path, control, words); });
  }
}

}  // namespace emberscope
