#include "app/application/library/reloader.hpp"

#include <fmt/format.h>

#include "emberscope/files/library/library_files.hpp"
#include "emberscope/files/library/scene_file.hpp"

namespace emberscope {
namespace {

/// Changes whenever one of the files does.
std::string fingerprint(const Folders& folders, const Path& scene_file) {
  std::vector<Path> files = user_library_files(folders);
  files.insert(files.end(), {folders.keys(), folders.midi(), scene_file});
  std::string print;
  for (const Path& file : files) {
    std::error_code absent;
    print += fmt::format("{} {} {}\n", file.string(), file_size(file, absent),
                         last_write_time(file, absent).time_since_epoch().count());
  }
  return print;
}

}  // namespace

struct Reloader::Reloaded {
  std::shared_ptr<const Library> library;
  BindingTables bindings;
  SceneRef file_scene;
  Problems problems;
};

Reloader::Reloader(Folders folders, Engine& engine, Bindings& bindings, FollowUps& follow_ups,
                   Notices& notices)
    : folders_(std::move(folders)),
      engine_(engine),
      bindings_(bindings),
      follow_ups_(follow_ups),
      notices_(notices) {}

void Reloader::watch_scene(Path file) {
  scene_file_ = std::move(file);
  file_scene_ = scene_file_.empty() ? nullptr : std::make_shared<Scene>(engine_.scene());
  fingerprint_ = fingerprint(folders_, scene_file_);
}

void Reloader::update() {
  notices_.warn(reading_.run_completions());
  if (reading_.pending() == 0 && std::exchange(check_is_due_, false)) start_check();
}

void Reloader::start_check() {
  reading_.start([this, folders = folders_, scene_file = scene_file_, known = fingerprint_,
                  previous = engine_.scenes().shared_library()]() -> BackgroundTasks::Completion {
    const std::string print = fingerprint(folders, scene_file);
    if (print == known) return nullptr;
    Reloaded fresh;
    fresh.library = std::make_shared<Library>(load_library(folders, *previous, fresh.problems));
    fresh.bindings = read_user_bindings(folders, *fresh.library, fresh.problems);
    if (!scene_file.empty()) {
      attempt(fresh.problems, [&] {
        fresh.file_scene = std::make_shared<Scene>(read_scene(scene_file, *fresh.library));
      });
    }
    return [this, print, fresh] {
      fingerprint_ = print;
      adopt(fresh);
    };
  });
}

/// An edit of what is showing shows at once.
void Reloader::adopt(const Reloaded& reloaded) {
  const std::string& showing = engine_.scene().name;
  const auto show_if_edited = [&](const SceneRef& before, const SceneRef& after) {
    if (before && after && after->name == showing && *before != *after && *after != engine_.scene())
      follow_ups_.push_back({Origin::kUpkeep, {ShowScene{after}}});
  };
  const PaletteRef& palette = engine_.settings().look.palette.name;
  if (const PaletteRef fresh = reloaded.library->palette(palette->name);
      fresh && fresh != palette) {
    follow_ups_.push_back({Origin::kUpkeep, {set(kSetting.look.palette.name, fresh)}});
  }
  if (const SetListRef& in_use = engine_.settings().director.set) {
    const SetListRef fresh = reloaded.library->set(in_use->name);
    if (fresh && *fresh != *in_use)
      follow_ups_.push_back({Origin::kProgram, {set(kSetting.director.set, fresh)}});
  }
  show_if_edited(engine_.library().scene(showing), reloaded.library->scene(showing));
  if (reloaded.file_scene)
    show_if_edited(std::exchange(file_scene_, reloaded.file_scene), reloaded.file_scene);
  engine_.set_library(reloaded.library);
  bindings_.replace(reloaded.bindings);
  notices_.warn(reloaded.problems);
}

}  // namespace emberscope
