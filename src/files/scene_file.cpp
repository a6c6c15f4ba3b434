#include "emberscope/files/scene_file.hpp"

#include <fmt/format.h>

#include <sstream>

#include "emberscope/base/overloaded.hpp"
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

std::string quoted(const std::string& text) {
  std::ostringstream out;
  out << toml::toml_formatter{toml::value{text}, toml::format_flags::allow_unicode_strings};
  return out.str();
}

std::string toml_value(const Setting& setting, const Value& value) {
  const std::string text = to_text(setting, value);
  return setting.numeric() || std::holds_alternative<bool>(value) ? text : quoted(text);
}

}  // namespace

Scene parse_scene(std::string_view text, const Path& file, const Lookup& lookup) {
  Scene scene{.name = name_from(file.stem().string())};
  Settings settings{.look = lookup.library.plain_look()};
  Problems problems;
  const auto take = [&](std::span<const std::string> keys, const std::string& value) {
    const std::string key = dotted(keys);
    if (keys.size() > 1 && same_name(keys.front(), "react")) {
      if (!settings.look.ties.add(parse_tie(dotted(keys.subspan(1)), value))) {
        throw Error("more than the limit of {} ties", Ties::kMost);
      }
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
  if (!problems.empty()) throw Error("{}", problems.front());
  scene.look = settings.look;
  if (scene.description.empty()) scene.description = "From " + file.filename().string();
  return scene;
}

Scene read_scene(const Path& path, const Library& library) {
  const Loader loader = file_loader(library, path.parent_path());
  return parse_scene(read_text(path, kMebibyte), path, {library, &loader});
}

std::string scene_text(const Scene& scene, const Path& file) {
  std::string text = fmt::format("format = {}\n", kFormat);
  if (scene.name != name_from(file.stem().string())) text += "name = " + quoted(scene.name) + '\n';
  text += fmt::format("description = {}\nenergy = {}\nrole = \"{}\"\n", quoted(scene.description),
                      scene.energy, kRoleNames[static_cast<std::size_t>(scene.role)]);
  const Settings settings{.look = scene.look};
  std::string_view group;
  for (const Setting& setting : setting_table()) {
    if (setting.saved_with != SavedWith::kScene) continue;
    if (setting.group() != group) text += fmt::format("\n[{}]\n", group = setting.group());
    text += fmt::format("{} = {}\n", setting.label(), toml_value(setting, setting.get(settings)));
  }
  text += "\n[react]\n";
  for (const auto& [setting, signal, amount] : scene.look.ties) {
    text += fmt::format("{}.{} = {}\n", setting->key, signals()[signal.index].entry.name, amount);
  }
  return text;
}

void store_scene(const Path& path, const Scene& scene) {
  rewrite_document(path, [&](const toml::table&) { return scene_text(scene, path); });
}

}  // namespace emberscope
