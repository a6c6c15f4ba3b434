#include "emberscope/files/library/own_files.hpp"

#include "emberscope/base/text.hpp"
#include "emberscope/files/disk/embedded.hpp"
#include "emberscope/files/disk/pending_file.hpp"
#include "emberscope/files/library/library_files.hpp"
#include "emberscope/files/library/palette_file.hpp"
#include "emberscope/files/library/scene_file.hpp"
#include "emberscope/files/library/set_list_file.hpp"
#include "emberscope/platform/file_system.hpp"
#include "files/toml/document.hpp"

namespace emberscope {
namespace {

template <typename IsTaken>
std::string first_free(std::string_view wanted, IsTaken is_taken) {
  std::string name{wanted};
  for (int number = 2; is_taken(name); ++number) name = fmt::format("{}-{}", wanted, number);
  return name;
}

DeletedFile set_aside(const Path& file) {
  const ClaimedFile kept{file, ".deleted"};
  require_written(file, platform::replace_file(file, kept.path()));
  return {file, kept.path()};
}

/// Before the file is replaced.
SavedFile with_comments_kept(const Path& file) {
  std::string earlier;
  bool commented = false;
  Problems absent_or_damaged;  // A damaged one is kept anyway.
  attempt(absent_or_damaged, [&] {
    earlier = read_text(file, kMebibyte);
    commented = has_comments(earlier, file);
  });
  if (!commented) return {file};
  const ClaimedFile copy{file, ".commented"};
  PendingFile{copy.path()}.commit(earlier);
  return {file, copy.path()};
}

/// `text` is kept as it is written if, among the user's scenes, it gives the same look.
Scene add_scene(const Folders& folders, const Library& library, Scene scene,
                std::string_view text) {
  scene.name = free_scene_name(folders, library, file_name_from(scene.name));
  const Path file = file_for_name(folders.scenes(), scene.name);
  bool stands_alone = false;
  Problems names_other_files;
  attempt(names_other_files,
          [&] { stands_alone = parse_scene(text, file, {library}).look == scene.look; });
  replace_document(file, stands_alone ? std::string{text} : scene_text(scene, file));
  return scene;
}

Look self_contained(Look look) {
  if (const auto& table = look.warp.mode.table)
    throw Error("the translation table {} cannot go inside a scene", table->name);
  const auto label_for = [](std::string_view name) {
    return looks_like_path(name) ? Path{name}.stem().string() : std::string{name};
  };
  for (PaletteRef* palette : {&look.palette.name, &look.palette.second.palette}) {
    if (*palette) *palette = spelled_out(label_for((*palette)->label()), (*palette)->colours);
  }
  if (BackScene& back = look.back.scene; back.look)
    back = {label_for(back.name), std::make_shared<Look>(self_contained(*back.look)), true};
  return look;
}

}  // namespace

Path own_file(const Path& folder, std::string_view name) {
  Path file = file_for_name(folder, name);
  if (!is_present(file)) throw Error("{} is built in, and stays as it is", name);
  return file;
}

SavedFile save_own_scene(const Folders& folders, const Scene& scene) {
  SavedFile saved = with_comments_kept(file_for_name(folders.scenes(), scene.name));
  store_scene(saved.file, scene);
  return saved;
}

SavedFile save_own_set(const Folders& folders, const Library& library, const SetList& set) {
  const Path file = file_for_name(folders.sets(), set.name);
  // One that has a fault is not in the library, so nobody has seen what would be replaced.
  if (is_present(file)) blame("not saved", [&] { return read_set_list(file, library); });
  SavedFile saved = with_comments_kept(file);
  store_set_list(file, set);
  return saved;
}

std::string free_scene_name(const Folders& folders, const Library& library, std::string_view name) {
  return first_free(name, [&](const std::string& tried) {
    return library.scene(tried) || is_reserved_name(tried) ||
           is_present(file_for_name(folders.scenes(), tried));
  });
}

Scene duplicate_scene(const Folders& folders, const Library& library, const Scene& scene) {
  const Path own = file_for_name(folders.scenes(), scene.name);
  return add_scene(folders, library, scene,
                   is_present(own)
                       ? read_text(own, kMebibyte)
                       : std::string{embedded_text("assets/scenes/" + scene.name + ".toml")});
}

Scene import_scene(const Folders& folders, const Library& library, const Path& file) {
  Scene scene = read_scene(file, library);
  for (const SceneRef& known : library.scenes) {
    if (known->name.starts_with(file_name_from(scene.name)) && known->look == scene.look)
      return *known;
  }
  if (is_same_file(file.parent_path(), folders.scenes())) return scene;
  return add_scene(folders, library, scene, read_text(file, kMebibyte));
}

DeletedFile delete_own_scene(const Folders& folders, const Library& library,
                             std::string_view name) {
  const Path file = own_file(folders.scenes(), name);
  for (const SceneRef& other : library.scenes) {
    const BackScene& back = other->look.back.scene;
    const bool needs_it = other->name != name && !back.inside &&
                          ((same_name(back.name, name) && !built_in_library().scene(name)) ||
                           is_same_file(back.name, file));
    if (needs_it) throw Error("{} is not deleted, since {} has it behind", name, other->name);
  }
  return set_aside(file);
}

DeletedFile delete_own_set(const Folders& folders, std::string_view name) {
  return set_aside(own_file(folders.sets(), name));
}

void restore(const DeletedFile& file) {
  if (is_present(file.was))
    throw Error("{} is taken again; the deleted one is {}", file.was.stem().string(),
                file.kept_as.string());
  require_written(file.was, platform::replace_file(file.kept_as, file.was));
}

Path export_scene(const Folders& folders, const Scene& scene) {
  Scene whole = scene;
  whole.look = self_contained(scene.look);
  const ClaimedFile file{folders.exports / file_name_from(scene.name), ".toml"};
  PendingFile{file.path()}.commit(scene_text(whole, file.path()));
  return file.path();
}

Palette save_own_palette(const Folders& folders, const Library& library, Palette palette) {
  const auto file_of = [&](const std::string& name) {
    return folders.palettes() / (name + ".gpl");
  };
  palette.name = first_free(file_name_from(palette.name), [&](const std::string& tried) {
    return library.palette(tried) || is_reserved_name(tried) || is_present(file_of(tried));
  });
  make_folder(folders.palettes());
  PendingFile{file_of(palette.name)}.commit(gpl_text(palette));
  return palette;
}

}  // namespace emberscope
