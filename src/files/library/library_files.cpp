#include "emberscope/files/library/library_files.hpp"

#include <algorithm>
#include <map>

#include "emberscope/base/text.hpp"
#include "emberscope/files/disk/embedded.hpp"
#include "emberscope/files/library/activity_text.hpp"
#include "emberscope/files/library/palette_file.hpp"
#include "emberscope/files/library/scene_file.hpp"
#include "emberscope/files/library/set_list_file.hpp"
#include "emberscope/model/scene/recombine.hpp"

namespace emberscope {
namespace {

constexpr std::size_t kMostUserFiles = 5000;

template <typename Ref>
void put_first(std::vector<Ref>& items, std::string_view name) {
  std::ranges::sort(items, {}, [&](const Ref& item) {
    return std::pair{item->name != name, std::string_view{item->name}};
  });
}

template <typename Ref>
void put_by_name(std::vector<Ref>& items, const Ref& item) {
  if (!item) return;
  const auto same = std::ranges::find_if(
      items, [&](const Ref& other) { return same_name(other->name, item->name); });
  if (same == items.end()) {
    items.push_back(item);
  } else {
    *same = item;
  }
}

/// Keeping an unchanged item's pointer is what tells the rest of the program that it is unchanged.
template <typename Item, typename Read>
std::shared_ptr<const Item> refreshed(std::shared_ptr<const Item> item, Problems& problems,
                                      Read read) {
  attempt(problems, [&] {
    Item fresh = read();
    if (!item || *item != fresh) item = std::make_shared<const Item>(std::move(fresh));
  });
  return item;
}

bool is_toml_file(const Path& path) { return extension_of(path) == ".toml"; }

std::vector<Path> files_in(const Path& folder, bool (*wanted)(const Path&)) {
  std::vector<Path> files;
  std::error_code failure;
  for (std::filesystem::directory_iterator item{folder, failure};
       item != end(item) && files.size() <= kMostUserFiles; item.increment(failure)) {
    const bool hidden = item->path().filename().string().starts_with('.');
    if (!hidden && wanted(item->path())) files.push_back(item->path());
  }
  std::ranges::sort(files);
  return files;
}

std::string name_of(const Path& file) { return name_from(file.stem().string()); }

/// Of files that give one name, the last is used.
void note_clashes(const std::vector<Path>& files, Problems& problems) {
  std::map<Path, Path> by_name;
  for (const Path& file : files) {
    const Path hidden =
        std::exchange(by_name[file.parent_path() / lower_case(name_of(file))], file);
    if (hidden.empty()) continue;
    problems.push_back(fmt::format("{}: hidden by {}, which has the same name; rename one",
                                   hidden.string(), file.filename().string()));
  }
}

/// Their scenes are the library's, among which the user's may have replaced built-in ones.
void add_built_in_sets(Library& library) {
  for (const auto& [path, text] : embedded_files()) {
    if (!path.starts_with("assets/sets/")) continue;
    put_by_name(library.sets,
                std::make_shared<const SetList>(parse_set_list(text, path, {library})));
  }
}

}  // namespace

const Library& built_in_library() {
  static const Library built_in = [] {
    Library library;
    for (const auto& [path, text] : embedded_files()) {
      if (!path.starts_with("palettes/")) continue;
      library.palettes.push_back(std::make_shared<Palette>(parse_palette(text, path)));
    }
    put_first(library.palettes, "fire");
    // Twice, since any scene can have any other behind it.
    for (const bool alone : {true, false}) {
      for (const auto& [path, text] : embedded_files()) {
        if (!path.starts_with("assets/scenes/")) continue;
        put_by_name(library.scenes, std::make_shared<const Scene>(
                                        parse_scene(text, path, {library, nullptr, alone})));
      }
    }
    put_first(library.scenes, "pyre");
    auto measured = parse_activities(embedded_text("assets/activities.txt"));
    for (const SceneRef& scene : library.scenes) {
      if (measured.contains(scene->name)) scene->activity.set(measured[scene->name]);
    }
    library.recombinations = std::make_shared<Recombinations>(library.scenes, std::move(measured));
    add_built_in_sets(library);
    return library;
  }();
  return built_in;
}

std::vector<Path> user_library_files(const Folders& folders) {
  std::vector<Path> files = files_in(folders.palettes(), is_palette_file);
  for (const Path& folder : {folders.scenes(), folders.sets()})
    std::ranges::move(files_in(folder, is_toml_file), std::back_inserter(files));
  return files;
}

Path file_for_name(const Path& folder, std::string_view name) {
  Path found = folder / fmt::format("{}.toml", name);
  for (const Path& file : files_in(folder, is_toml_file)) {
    if (same_name(name_of(file), name)) found = file;
  }
  return found;
}

Library load_library(const Folders& folders, const Library& previous, Problems& problems) {
  Library library = built_in_library();
  const std::vector<Path> files = user_library_files(folders);
  if (files.size() > kMostUserFiles) {
    problems.push_back(fmt::format("{}: more than the limit of {} palettes, scenes and set lists",
                                   folders.config.string(), kMostUserFiles));
    return library;
  }
  note_clashes(files, problems);
  const auto add_scenes = [&](Library& target, Problems& found, auto read) {
    for (const Path& file : files) {
      if (file.parent_path() != folders.scenes()) continue;
      put_by_name(target.scenes, refreshed(previous.scene(name_of(file)), found, [&] {
                    Scene scene = read(file);
                    name_scene(scene, name_of(file), file);
                    return scene;
                  }));
    }
  };
  // Palettes come first, so that scenes can name them; then the scenes alone, so that any can have
  // any other behind it.
  for (const Path& file : files) {
    if (file.parent_path() != folders.palettes()) continue;
    library.own_palettes.insert(name_of(file));
    put_by_name(library.palettes, refreshed(previous.palette(name_of(file)), problems,
                                            [&] { return read_palette(file); }));
  }
  Library alone = library;
  Problems found_again;
  add_scenes(alone, found_again, [&](const Path& file) { return read_scene_alone(file, library); });
  add_scenes(library, problems, [&](const Path& file) { return read_scene(file, alone); });
  add_built_in_sets(library);
  for (const Path& file : files) {
    if (file.parent_path() == folders.scenes()) library.own_scenes.insert(name_of(file));
    if (file.parent_path() != folders.sets()) continue;
    put_by_name(library.sets, refreshed(previous.set(name_of(file)), problems,
                                        [&] { return read_set_list(file, library); }));
  }
  return library;
}

}  // namespace emberscope
