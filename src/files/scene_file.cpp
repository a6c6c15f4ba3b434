#include "emberscope/files/scene_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "emberscope/base/text.hpp"
#include "emberscope/engine/signals.hpp"
#include "emberscope/engine/values.hpp"
#include "emberscope/files/loader.hpp"
#include "files/document.hpp"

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
  constexpr std::array<std::string_view, 4> kHeadings{"name", "description", "role", "energy"};
  switch (index_by_name("scene heading", key, kHeadings, std::identity{})) {
    case 0: scene.name = name_from(text); break;
    case 1: scene.description = text; break;
    case 2: scene.role = Role(index_by_name("role", text, kRoleNames, std::identity{})); break;
    default:
      const double energy = to_number(text).value_or(-1);
      if (energy < 0 || energy > 1) throw Error("energy: takes 0 to 1, not '{}'", excerpt(text));
      scene.energy = static_cast<float>(energy);
  }
}

/// Leaves out the entries that cannot be used, and adds them to `problems`.
Scene usable_scene(std::string_view text, const Path& file, const Lookup& lookup,
                   Problems& problems) {
  Scene scene{.name = name_from(file.stem().string())};
  Settings settings{.look = lookup.library.plain_look()};
  std::vector<Tie> ties;
  const auto take = [&](std::span<const std::string> keys, const std::string& value) {
    const std::string key = dotted(keys);
    if (keys.size() > 1 && same_name(keys.front(), "react")) {
      if (ties.size() == Ties::kMost) throw Error("more than the limit of {} ties", Ties::kMost);
      ties.push_back(parse_tie(dotted(keys.subspan(1)), value));
    } else if (key.find('.') == std::string::npos) {
      parse_heading(scene, key, value);
    } else {
      const Setting& setting = scene_setting(key);
      setting.set(settings, parse_value(setting, value, lookup));
    }
  };
  const toml::table document = parse_document(text, file);
  if (document.empty()) throw Error("{}: holds no settings", file.string());
  for_each_entry(document, file, problems, take);
  // TOML keeps no order, so a scene must not depend on it.
  std::ranges::sort(ties, {}, [](const Tie& tie) {
    return std::pair{tie.setting, tie.signal.index};
  });
  for (const Tie& tie : ties) settings.look.ties.add(tie);
  scene.look = settings.look;
  if (scene.description.empty()) scene.description = "From " + file.filename().string();
  return scene;
}

}  // namespace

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
  toml::table document{{"description", scene.description},
                       {"role", kRoleNames[static_cast<std::size_t>(scene.role)]}};
  if (scene.name != name_from(file.stem().string())) document.insert("name", scene.name);
  put_exactly(document, "energy", scene.energy);
  const Settings settings{.look = scene.look};
  for (const Setting& setting : setting_table()) {
    if (setting.saved_with != SavedWith::kScene) continue;
    put_setting(document, setting, setting.get(settings));
  }
  for (const auto& [setting, signal, amount] : scene.look.ties) {
    put_exactly(subtable(document, "react"),
                fmt::format("{}.{}", setting->key, signals()[signal.index].entry.name), amount);
  }
  return document_text(std::move(document));
}

void store_scene(const Path& path, const Scene& scene) {
  replace_document(path, scene_text(scene, path));
}

}  // namespace emberscope
