#include "emberscope/files/library/own_files.hpp"

#include "emberscope/base/text.hpp"
#include "emberscope/files/disk/embedded.hpp"
#include "emberscope/files/disk/pending_file.hpp"
#include "emberscope/files/library/library_files.hpp"
#include "emberscope/files/library/palette_file.hpp"
#include "emberscope/files/library/scene_file.hpp"
#include "emberscope/files/library/set_list_file.hpp"
#include "emberscope/platform/file_system.hpp"
#include "files/toml/save_document.hpp"

namespace emberscope {
namespace {

template <typename IsTaken>
std::string first_free(std::string_view wanted, IsTaken is_taken) {
  std::string name{wanted};
  for (int number = 2; is_taken(name); ++number) name = fmt::format("{}-{}", wanted, number);
  return name;
}

constexpr std::string_view kDeleted = ".deleted";

FileEdit delete_file(const LockedFile& file) {
  FileEdit edit{file.path(), file.contents(), std::nullopt};
  file.set_aside(kDeleted);
  return edit;
}

/// The one that was set aside with these bytes, if it is still there.
std::optional<Path> deleted_copy(const Path& file, const std::string& bytes) {
  std::error_code failure;
  for (std::filesystem::directory_iterator item{file.parent_path(), failure}; item != end(item);
       item.increment(failure)) {
    const std::string name = item->path().filename().string();
    if (name.starts_with(file.filename().string()) && name.ends_with(kDeleted) &&
        item->file_size(failure) == bytes.size() && read_file(item->path(), kMebibyte) == bytes)
      return item->path();
  }
  return std::nullopt;
}

/// For a name that was free a moment ago.
FileEdit write_new(const Path& path, std::string bytes) {
  const LockedFile file{path};
  if (is_present(path)) throw Error("the name '{}' is taken", path.stem().string());
  return file.write(std::move(bytes));
}

/// `text` is kept as it is written if, among the user's scenes, it gives the same look.
Added<Scene> add_scene(const Folders& folders, const Library& library, Scene scene,
                       std::string_view text) {
  const std::string wanted = file_name_from(scene.name);
  scene.name = free_scene_name(folders, library, wanted);
  if (!scene.typed_name.empty() && scene.name != wanted)
    scene.typed_name += ' ' + scene.name.substr(wanted.size() + 1);
  const Path file = file_for_name(folders.scenes(), scene.name);

  std::string written = scene_text(scene, file);
  Problems names_other_files;
  attempt(names_other_files, [&] {
    if (parse_scene(text, file, {library}).look != scene.look) return;
    toml::table document = parse_document(text, file, kSceneFormat);
    erase_key(document, "title");
    if (!scene.typed_name.empty()) document.insert("title", scene.typed_name);
    written = text_holding(document, text, file);
  });
  return {scene, write_new(file, written)};
}

Look self_contained(Look look) {
  if (const auto& table = look.warp.mode.table)
    throw Error("the translation table {} cannot go inside a scene", table->name);
  if (const auto& picture = look.dye.picture)
    throw Error("the picture {} cannot go inside a scene", picture->name());
  const auto label_for = [](std::string_view name) {
    return looks_like_path(name) ? Path{name}.stem().string() : std::string{name};
  };
  for (PaletteRef* palette :
       {&look.palette.name, &look.palette.second.palette, &look.ground.palette.palette}) {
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

std::optional<FileEdit> save_own_scene(const Folders& folders, const Scene& scene,
                                       Replacing replacing) {
  const LockedFile file{file_for_name(folders.scenes(), scene.name)};
  if (replacing == Replacing::kRefused && is_present(file.path())) return std::nullopt;
  return store_scene(file, scene);
}

FileEdit save_own_set(const Folders& folders, const Library& library, const SetList& set,
                      Replacing replacing) {
  const LockedFile file{file_for_name(folders.sets(), set.name)};
  // One that has a fault is not in the library, so nobody has seen what would be replaced.
  if (is_present(file.path()))
    blame("not saved", [&] { return read_set_list(file.path(), library); });
  const bool taken = is_present(file.path()) || library.set(set.name);
  if (is_reserved_name(set.name) || (taken && replacing == Replacing::kRefused))
    throw Error("the name '{}' is taken", set.title());
  return store_set_list(file, set);
}

std::string free_scene_name(const Folders& folders, const Library& library, std::string_view name) {
  return first_free(name, [&](const std::string& tried) {
    return library.scene(tried) || is_reserved_name(tried) ||
           is_present(file_for_name(folders.scenes(), tried));
  });
}

Added<Scene> duplicate_scene(const Folders& folders, const Library& library, const Scene& scene) {
  const Path own = file_for_name(folders.scenes(), scene.name);
  return add_scene(folders, library, scene,
                   is_present(own)
                       ? read_text(own, kMebibyte)
                       : std::string{embedded_text("assets/scenes/" + scene.name + ".toml")});
}

Added<Scene> import_scene(const Folders& folders, const Library& library, const Path& file) {
  Scene scene = read_scene(file, library);
  for (const SceneRef& known : library.scenes) {
    if (known->name.starts_with(file_name_from(scene.name)) && known->look == scene.look)
      return {*known};
  }
  if (is_same_file(file.parent_path(), folders.scenes())) return {scene};
  return add_scene(folders, library, scene, read_text(file, kMebibyte));
}

FileEdit delete_own_scene(const Folders& folders, const Library& library, std::string_view name) {
  const Path file = own_file(folders.scenes(), name);
  for (const SceneRef& other : library.scenes) {
    const BackScene& back = other->look.back.scene;
    const bool needs_it = other->name != name && !back.inside &&
                          ((same_name(back.name, name) && !built_in_library().scene(name)) ||
                           is_same_file(back.name, file));
    if (needs_it) throw Error("{} is not deleted, since {} has it behind", name, other->title());
  }
  return delete_file(LockedFile{file});
}

FileEdit delete_own_set(const Folders& folders, std::string_view name) {
  return delete_file(LockedFile{own_file(folders.sets(), name)});
}

void repeat_edit(const FileEdit& edit) {
  const LockedFile file{edit.file};
  if (file.contents() != edit.before)
    throw Error("{} has changed since, and stays as it is", edit.file.string());
  if (!edit.after) {
    delete_file(file);
  } else if (const auto kept = edit.before ? std::nullopt : deleted_copy(edit.file, *edit.after)) {
    require_written(edit.file, platform::replace_file(*kept, edit.file));
  } else {
    file.write(*edit.after);
  }
}

Path export_scene(const Folders& folders, const Scene& scene) {
  Scene whole = scene;
  whole.look = self_contained(scene.look);
  const Path file = folders.exports / (file_name_from(scene.name) + ".toml");
  return PendingFile{file, PendingFile::IfTaken::kIsNumbered}.commit(scene_text(whole, file));
}

Added<Palette> save_own_palette(const Folders& folders, const Library& library, Palette palette) {
  const auto file_of = [&](const std::string& name) {
    return folders.palettes() / (name + ".gpl");
  };
  palette.name = first_free(file_name_from(palette.name), [&](const std::string& tried) {
    return library.palette(tried) || is_reserved_name(tried) || is_present(file_of(tried));
  });
  return {palette, write_new(file_of(palette.name), gpl_text(palette))};
}

}  // namespace emberscope
