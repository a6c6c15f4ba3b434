#include "emberscope/files/library/rename_scene.hpp"

#include <sstream>

#include "emberscope/base/text.hpp"
#include "emberscope/files/disk/pending_file.hpp"
#include "emberscope/files/library/library_files.hpp"
#include "emberscope/files/library/own_files.hpp"
#include "emberscope/platform/file_system.hpp"
#include "files/toml/document.hpp"

namespace emberscope {
namespace {

std::vector<Path> files_that_name_scenes(const Folders& folders) {
  std::vector<Path> files = user_library_files(folders);
  files.insert(files.end(), {folders.keys(), folders.midi(), folders.last_look()});
  for (int slot = 0; slot < kSlots; ++slot) files.push_back(folders.slot(slot));
  std::erase_if(
      files, [](const Path& file) { return extension_of(file) != ".toml" || !is_present(file); });
  return files;
}

/// Where in `text` a position of the library's is, whose columns count letters.
std::size_t offset_of(std::string_view text, toml::source_position position) {
  std::size_t at = text.starts_with("\xEF\xBB\xBF") ? 3 : 0;
  for (unsigned line = 1; line < position.line; ++line) at = text.find('\n', at) + 1;
  for (unsigned column = 1; column < position.column; ++column) {
    do ++at;
    while (at < text.size() && (text[at] & 0xC0) == 0x80);
  }
  return at;
}

/// Whether a text of `file` under this key names the scene, or leads to its file.
bool names_scene(const std::string& key, std::string_view text, const Path& file,
                 const Path& scene) {
  if (key.starts_with("bindings.") ? !same_name(take_word(text), "scene")
                                   : key != "name" && key != "back.scene" && key != "scenes")
    return false;
  text = unquoted(text);
  return same_name(text, scene.stem().string()) ||
         (looks_like_path(text) && is_same_file(file.parent_path() / typed_path(text), scene));
}

void rename_in(const Path& file, const Path& scene, const std::string& new_name) {
  const std::string before = with_plain_line_ends(read_text(file, kMebibyte));
  if (lower_case(name_from(before)).find(lower_case(name_from(scene.stem().string()))) ==
      std::string::npos)
    return;
  const toml::table document = parse_document(before, file);
  std::string text = before;
  const auto rename = [&](const std::string& key, const toml::node& node) {
    if (!node.is_string() || !names_scene(key, node.ref<std::string>(), file, scene)) return;
    std::ostringstream literal;
    literal << toml::toml_formatter{
        toml::value{(key.starts_with("bindings.") ? "scene " : "") + new_name},
        toml::format_flags::allow_unicode_strings};
    // All that has been replaced so far lies before it.
    const std::size_t start = offset_of(before, node.source().begin);
    text.replace(start + text.size() - before.size(), offset_of(before, node.source().end) - start,
                 literal.str());
  };
  for (const auto& [keys, node] : leaves_of(document)) {
    const std::string key = lower_case(dotted(keys));
    rename(key, *node);
    if (!node->is_array()) continue;
    for (const toml::node& item : *node->as_array()) rename(key, item);
  }
  if (text != before) replace_document(file, text);
}

}  // namespace

Problems rename_own_scene(const Folders& folders, const Library& library,
                          const SceneRenamed& names) {
  const Path from = own_file(folders.scenes(), names.from);
  const Path to = folders.scenes() / (names.to + ".toml");
  if (same_name(names.from, names.to)) {
    require_written(to, platform::replace_file(from, to));
    return {};
  }
  if (names.to.empty() || free_scene_name(folders, library, names.to) != names.to)
    throw Error("the name '{}' is taken", names.to);
  // Both names are there for a moment, so that no file ever names a scene that is not.
  PendingFile{to}.commit(read_file(from, kMebibyte));
  Problems problems;
  for (const Path& file : files_that_name_scenes(folders)) {
    if (file != from) attempt(problems, [&] { rename_in(file, from, names.to); });
  }
  std::error_code failure;
  if (problems.empty()) std::filesystem::remove(from, failure);
  require_written(from, failure);
  return problems;
}

}  // namespace emberscope
