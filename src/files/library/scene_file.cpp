#include "emberscope/files/library/scene_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "emberscope/base/text.hpp"
#include "emberscope/files/library/loader.hpp"
#include "emberscope/model/scene/signals.hpp"
#include "emberscope/model/settings/values.hpp"
#include "files/toml/save_document.hpp"

namespace emberscope {
namespace {

constexpr std::array<std::string_view, 3> kRoleNames{"show", "idle", "study"};

const Setting& scene_setting(std::string_view key) {
  const Setting& setting = find_setting(key);
  if (setting.saved_with != SavedWith::kScene) throw Error("a scene cannot hold {}", setting.key);
  return setting;
}

/// `key` is a setting's key, a dot, and a signal.
Tie parse_tie(std::string_view key, std::string_view text) {
  const std::size_t dot = key.rfind('.');
  if (key.find('.') == dot) throw Error("a tie reads like wave.size.bass = 0.3");
  const Setting& setting = scene_setting(key.substr(0, dot));
  if (!setting.numeric()) throw Error("{} is no number, and cannot react", setting.key);
  const Mode signal{index_by_name("signal", key.substr(dot + 1), signals(),
                                  [](const Signal& known) { return known.entry.name; })};
  const auto amount = to_number(text);
  if (!amount || std::abs(*amount) > 1000) {
    throw Error("{}: takes -1000 to 1000, not '{}'", key, excerpt(text));
  }
  return {&setting, signal, static_cast<float>(*amount)};
}

void parse_heading(Scene& scene, std::string_view key, const std::string& text) {
  enum class Key { kName, kTitle, kDescription, kAuthor, kRole, kEnergy };
  constexpr std::array<std::string_view, 6> kKeys{"name",   "title", "description",
                                                  "author", "role",  "energy"};
  switch (Key(index_by_name("scene heading", key, kKeys, std::identity{}))) {
    case Key::kName:
      if (!trimmed(text).empty()) scene.name = name_from(text);
      if (scene.typed_name.empty()) scene.typed_name = text;
      break;
    case Key::kTitle: scene.typed_name = text; break;
    case Key::kDescription: scene.description = text; break;
    case Key::kAuthor: scene.author = text; break;
    case Key::kRole:
      scene.role = Role(index_by_name("role", text, kRoleNames, std::identity{}));
      break;
    case Key::kEnergy:
      const double energy = to_number(text).value_or(-1);
      if (energy < 0 || energy > 1) throw Error("energy: takes 0 to 1, not '{}'", excerpt(text));
      scene.stated_energy = static_cast<float>(energy);
  }
}

/// `key` is a setting's, or "react." and a tie's.
void take_entry(ShowSettings& settings, std::string_view key, const std::string& value,
                const Lookup& lookup) {
  constexpr std::string_view kReact = "react.";
  if (lower_case(key).starts_with(kReact)) {
    if (!settings.look.ties.add(parse_tie(key.substr(kReact.size()), value)))
      throw Error("more than the limit of {} ties", Ties::kMost);
  } else {
    const Setting& setting = scene_setting(key);
    setting.set(settings, parse_value(setting, value, lookup));
  }
}

/// In format 1, the mirrors flip-x and flip-y only turned the picture over, which is the view's
/// job.
void keep_plain_flip(ShowSettings& settings) {
  Look& look = settings.look;
  const std::string mirror = to_text(row_of(kSetting.look.mirror), look.mirror);
  if (mirror != "flip-x" && mirror != "flip-y") return;
  look.mirror = kNone;
  look.view.flip = true;
  look.view.turn = mirror == "flip-y" ? 0.5F : 0;
}

/// Leaves out the entries that cannot be used, and adds them to `problems`.
Scene usable_scene(std::string_view text, const Path& file, const Lookup& lookup,
                   Problems& problems) {
  constexpr std::string_view kInside = "back.scene.";
  Scene scene{.name = name_from(file.stem().string())};
  ShowSettings front{.look = lookup.library.plain_look()};
  std::optional<ShowSettings> back;
  std::string back_name = "own";
  const auto take = [&](std::span<const std::string> keys, const std::string& value) {
    const std::string key = dotted(keys);
    if (key.find('.') == std::string::npos) return parse_heading(scene, key, value);
    if (!lower_case(key).starts_with(kInside)) return take_entry(front, key, value, lookup);
    if (!back) back = ShowSettings{.look = lookup.library.plain_look()};
    const std::string inner = key.substr(kInside.size());
    if (same_name(inner, "name")) {
      back_name = name_from(value);
    } else {
      take_entry(*back, inner, value, {lookup.library, lookup.files, true});
    }
  };
  const toml::table document = parse_document(text, file, kSceneFormat);
  if (document.empty()) throw Error("{}: holds no settings", file.string());
  for_each_entry(document, file, problems, take);
  if (stated_format(document) < 2) keep_plain_flip(front);
  scene.look = front.look;
  if (back && !lookup.ignores_back) {
    back->look.back = {};
    scene.look.back.scene = {back_name, std::make_shared<Look>(back->look), true};
  }
  name_scene(scene, scene.name, file);
  if (scene.description.empty()) scene.description = "From " + file.filename().string();
  return scene;
}

void put_look(toml::table& table, const Look& look) {
  const ShowSettings settings{.look = look};
  for (const Setting& setting : setting_table()) {
    if (setting.saved_with == SavedWith::kScene) put_setting(table, setting, setting.get(settings));
  }
  for (const auto& [setting, signal, amount] : look.ties) {
    put_exactly(subtable(table, "react"),
                fmt::format("{}.{}", setting->key, signals()[signal.index].entry.name), amount);
  }
  if (const BackScene& back = look.back.scene; back.inside) {
    toml::table inner{{"name", back.name}};
    put_look(inner, *back.look);
    inner.erase("back");
    subtable(table, "back").insert_or_assign("scene", std::move(inner));
  }
}

toml::table scene_document(const Scene& scene, const Path& file) {
  toml::table document{{"format", kSceneFormat},
                       {"description", scene.description},
                       {"role", kRoleNames[static_cast<std::size_t>(scene.role)]}};
  if (scene.name != name_from(file.stem().string())) document.insert("name", scene.name);
  if (!scene.typed_name.empty()) document.insert("title", scene.typed_name);
  if (!scene.author.empty()) document.insert("author", scene.author);
  if (scene.stated_energy) put_exactly(document, "energy", *scene.stated_energy);
  put_look(document, scene.look);
  return document;
}

}  // namespace

void name_scene(Scene& scene, std::string name, const Path& file) {
  scene.name = std::move(name);
  scene.typed_name = typed_name_for(scene.name, scene.typed_name);
  if (scene.typed_name.empty()) scene.typed_name = typed_name_for(scene.name, file.stem().string());
}

Scene parse_scene(std::string_view text, const Path& file, const Lookup& lookup) {
  Problems problems;
  Scene scene = usable_scene(text, file, lookup, problems);
  if (!problems.empty()) throw Error("{}", problems.front());
  return scene;
}

Scene read_scene(const Path& path, const Library& library) {
  const Loader loader = file_loader(library, path.parent_path());
  return parse_scene(read_text(path, kMebibyte), path, {library, &loader});
}

Scene read_scene_alone(const Path& path, const Library& library) {
  const Loader loader = file_loader(library, path.parent_path());
  return parse_scene(read_text(path, kMebibyte), path, {library, &loader, true});
}

SceneRef restore_scene(const Path& path, const Library& library, Problems& problems) {
  if (!is_present(path)) return nullptr;
  const Loader loader = file_loader(library, path.parent_path());
  SceneRef scene;
  attempt(problems, [&] {
    scene = std::make_shared<Scene>(
        usable_scene(read_text(path, kMebibyte), path, {library, &loader}, problems));
  });
  return scene;
}

std::string scene_text(const Scene& scene, const Path& file) {
  return text_holding(scene_document(scene, file), {}, file);
}

FileEdit store_scene(const LockedFile& file, const Scene& scene) {
  return replace_document(file, scene_document(scene, file.path()));
}

}  // namespace emberscope
