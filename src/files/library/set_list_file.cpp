#include "emberscope/files/library/set_list_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "emberscope/base/text.hpp"
#include "emberscope/files/library/loader.hpp"
#include "emberscope/model/settings/settings.hpp"
#include "emberscope/model/settings/values.hpp"
#include "files/toml/save_document.hpp"

namespace emberscope {
namespace {

constexpr std::array<std::string_view, 2> kOrderNames{"listed", "shuffled"};

std::vector<std::string> names_in(const toml::array* array) {
  if (array == nullptr || (!array->empty() && !array->is_homogeneous(toml::node_type::string)))
    throw Error(R"(scenes: takes a list of quoted names, like ["pyre", "silk"])");
  if (array->size() > SetList::kLongest)
    throw Error("more than the limit of {} scenes", SetList::kLongest);
  std::vector<std::string> names;
  for (const toml::node& item : *array) {
    const std::string& text = item.ref<std::string>();
    names.push_back(looks_like_path(text) ? text : name_from(text));
  }
  return names;
}

void find_scenes(SetList& set, const Path& file, const Lookup& lookup) {
  for (const std::string& name : set.listed) {
    try {
      set.scenes.push_back(lookup.scene(name));
    } catch (const Error& error) {
      set.skipped.push_back(fmt::format("{}: skipped: {}", file.string(), error.what()));
    }
  }
}

}  // namespace

SetList parse_set_list(std::string_view text, const Path& file, const Lookup& lookup) {
  enum class Key { kScenes, kOrder, kDescription, kName, kCalm, kBrightness, kWildness, kDark };
  constexpr std::array<std::string_view, 8> kKeys{"scenes", "order",      "description", "name",
                                                  "calm",   "brightness", "wildness",    "dark"};
  SetList set{.name = name_from(file.stem().string())};
  set.typed_name = typed_name_for(set.name, file.stem().string());
  const toml::table document = parse_document(text, file);
  Problems problems;
  for_each_entry(document, file, problems, [&](auto keys, const std::string& value) {
    const auto value_for = [&]<typename Type>(const Type& member) {
      return std::get<Type>(parse_value(row_of(member), value, lookup));
    };
    switch (Key(index_by_name("set list key", dotted(keys), kKeys, std::identity{}))) {
      case Key::kScenes: set.listed = names_in(document[keys[0]].as_array()); break;
      case Key::kOrder:
        set.shuffled = index_by_name("order", value, kOrderNames, std::identity{}) == 1;
        break;
      case Key::kDescription: set.description = value; break;
      // As in the folder of scenes, the file's name is the one that counts.
      case Key::kName: set.typed_name = typed_name_for(set.name, value); break;
      case Key::kCalm: set.mood.calm = value_for(kSetting.master.calm); break;
      case Key::kBrightness: set.mood.brightness = value_for(kSetting.master.brightness); break;
      case Key::kWildness: set.mood.wildness = value_for(kSetting.director.wildness); break;
      case Key::kDark: set.mood.dark = value_for(kSetting.director.dark); break;
    }
  });
  if (!problems.empty()) throw Error("{}", problems.front());
  if (set.listed.empty()) throw Error("{}: lists no scenes", file.string());
  find_scenes(set, file, lookup);
  return set;
}

SetList read_set_list(const Path& path, const Library& library) {
  const Loader loader = file_loader(library, path.parent_path());
  return parse_set_list(read_text(path, kMebibyte), path, {library, &loader});
}

bool is_set_list_file(const Path& path) {
  toml::table document = parse_document(read_text(path, kMebibyte), path, kSceneFormat);
  const std::size_t entries = document.size();
  erase_key(document, "scenes");
  return document.size() < entries;
}

FileEdit store_set_list(const LockedFile& file, const SetList& set) {
  toml::array scenes;
  for (const std::string& name : set.listed) scenes.push_back(name);
  toml::table document{{"order", kOrderNames[set.shuffled ? 1 : 0]}, {"scenes", scenes}};
  if (!set.description.empty()) document.insert("description", set.description);
  if (!set.typed_name.empty()) document.insert("name", set.typed_name);
  if (set.mood.calm) document.insert("calm", *set.mood.calm);
  if (set.mood.brightness) put_exactly(document, "brightness", *set.mood.brightness);
  if (set.mood.wildness) put_exactly(document, "wildness", *set.mood.wildness);
  if (set.mood.dark) document.insert("dark", *set.mood.dark);
  return replace_document(file, std::move(document));
}

}  // namespace emberscope
