#include "emberscope/files/library/rename_scene.hpp"

#include "emberscope/base/text.hpp"
#include "emberscope/files/library/library_files.hpp"
#include "emberscope/files/library/own_files.hpp"
#include "emberscope/platform/file_system.hpp"
#include "files/toml/save_document.hpp"

namespace emberscope {
namespace {

std::vector<Path> files_that_name_scenes(const Folders& folders) {
  std::vector<Path> files = user_library_files(folders);
  files.insert(files.end(), {folders.keys(), folders.midi(), folders.last_look()});
  for (int slot = 0; slot < kSlots; ++slot) files.push_back(folders.slot(slot));
  std::error_code none;
  for (const auto& plan : std::filesystem::directory_iterator{folders.plans(), none})
    files.push_back(plan.path());
  std::erase_if(
      files, [](const Path& file) { return extension_of(file) != ".toml" || !is_present(file); });
  return files;
}

/// Changes the name of one scene in other files, and in its own.
class Renamer {
 public:
  Renamer(Path old_file, SceneRenamed names)
      : old_file_(std::move(old_file)), names_(std::move(names)) {}

  void follow_in(const LockedFile& file, bool is_its_own) const {
    const std::string before = read_text(file.path(), kMebibyte);
    const auto plain = [](std::string_view text) { return lower_case(name_from(text)); };
    if (!is_its_own && plain(before).find(plain(old_file_.stem().string())) == std::string::npos)
      return;

    toml::table document = parse_document(before, file.path(), kSceneFormat);
    bool holds_it = is_its_own;
    for (const auto& [keys, node] : leaves_of(document)) {
      // The leaves are only lent as constant.
      const std::string key = lower_case(dotted(keys));
      holds_it |= follow(key, const_cast<toml::node&>(*node), file.path()) && key == "name";
    }
    if (holds_it) erase_key(document, "title");
    if (holds_it && !names_.typed_name.empty()) document.insert("title", names_.typed_name);
    file.write(text_holding(document, before, file.path()));
  }

 private:
  /// Says whether it named the scene.
  bool follow(const std::string& key, toml::node& node, const Path& file) const {
    if (node.is_array()) {
      for (toml::node& item : *node.as_array()) follow(key, item, file);
    }
    if (!node.is_string()) return false;
    std::string_view text = node.ref<std::string>();
    const std::string verb = key.starts_with("bindings.") ? lower_case(take_word(text)) : "";
    const bool takes_a_scene = key == "name" || (verb.empty() && key.ends_with(".scene")) ||
                               key == "scenes" || verb == "scene" || verb == "star" ||
                               verb == "ban" || verb == "unmark";
    if (!takes_a_scene || !leads_to_it(unquoted(text), file)) return false;
    node.ref<std::string>() = verb.empty() ? names_.to : verb + ' ' + names_.to;
    return true;
  }

  bool leads_to_it(std::string_view text, const Path& file) const {
    return same_name(text, old_file_.stem().string()) ||
           (looks_like_path(text) &&
            is_same_file(path_in(file.parent_path(), typed_path(text)), old_file_));
  }

  Path old_file_;
  SceneRenamed names_;
};

/// Where letter case counts, "Tide" and "tide" are two files; elsewhere they are one.
void refuse_if_another(const Path& to, const Path& from) {
  if (is_present(to) && !is_same_file(to, from))
    throw Error("the name '{}' is taken", to.stem().string());
}

}  // namespace

Problems rename_own_scene(const Folders& folders, const Library& library,
                          const SceneRenamed& names) {
  const Path from = own_file(folders.scenes(), names.from);
  const Path to = folders.scenes() / (names.to + ".toml");
  const Renamer renamer{from, names};
  const bool is_respelled = same_name(names.from, names.to);

  // Both names are there for a moment, so that no file ever names a scene that is not.
  if (!is_respelled) {
    const LockedFile copy{to};
    if (names.to.empty() || free_scene_name(folders, library, names.to) != names.to)
      throw Error("the name '{}' is taken", names.to);
    copy.write(read_file(from, kMebibyte));
  }
  Problems problems;
  for (const Path& file : is_respelled ? std::vector<Path>{} : files_that_name_scenes(folders)) {
    if (file != from && file != to)
      attempt(problems, [&] { renamer.follow_in(LockedFile{file}, false); });
  }

  // The file itself takes the copy's place, with whatever has been saved in it meanwhile.
  const LockedFile renamed{to};
  if (is_respelled) refuse_if_another(to, from);
  if (problems.empty()) require_written(to, platform::replace_file(from, to));
  attempt(problems, [&] { renamer.follow_in(renamed, true); });
  return problems;
}

}  // namespace emberscope
