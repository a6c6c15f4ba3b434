#include "emberscope/model/scene/library.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "emberscope/base/error.hpp"
#include "emberscope/base/text.hpp"
#include "emberscope/model/scene/recombine.hpp"
#include "emberscope/stages/colour_list.hpp"

namespace emberscope {
namespace {

template <typename Ref>
Ref named(const std::vector<Ref>& items, std::string_view name) {
  const auto found =
      std::ranges::find_if(items, [&](const Ref& item) { return same_name(item->name, name); });
  return found == items.end() ? nullptr : *found;
}

template <typename Ref>
Ref named_or_titled(const std::vector<Ref>& items, std::string_view name) {
  if (Ref item = named(items, name)) return item;
  const auto found =
      std::ranges::find_if(items, [&](const Ref& item) { return same_name(item->title(), name); });
  return found == items.end() ? nullptr : *found;
}

template <typename Ref>
[[noreturn]] void reject(std::string_view kind, std::string_view name,
                         const std::vector<Ref>& items) {
  std::vector<std::string_view> known;
  known.reserve(items.size());
  for (const Ref& item : items) known.emplace_back(item->name);
  reject_name(kind, name, std::move(known));
}

}  // namespace

std::optional<int> random_number_in(std::string_view name) {
  const std::string prefix = fmt::format("{}-", kRandomName);
  if (!lower_case(name).starts_with(prefix)) return std::nullopt;
  int number = 0;
  const char* last = name.data() + name.size();
  const auto [end, failure] = std::from_chars(name.data() + prefix.size(), last, number);
  return failure == std::errc{} && end == last ? std::optional{number} : std::nullopt;
}

bool is_reserved_name(std::string_view name) {
  return same_name(name, kRandomName) || same_name(name, "none");
}

float Scene::energy() const {
  if (stated_energy) return *stated_energy;
  const std::optional<Activity> measured = activity.get();
  return measured ? energy_of(*measured) : 0.5F;
}

Rating rating_of(const Ratings& ratings, std::string_view scene) {
  const auto found = ratings.find(scene);
  return found == ratings.end() ? Rating::kPlain : found->second;
}

PaletteRef Library::palette(std::string_view name) const { return named(palettes, name); }
SetListRef Library::set(std::string_view name) const { return named_or_titled(sets, name); }

SceneRef Library::scene(std::string_view name) const {
  if (SceneRef known = named_or_titled(scenes, name)) return known;
  const std::optional<int> number = random_number_in(name);
  return number && recombinations ? recombinations->scene(*number) : nullptr;
}

std::vector<SceneRef> Library::scenes_with(const Ratings& ratings) const {
  std::vector<SceneRef> all = scenes;
  for (const auto& [name, rating] : ratings) {
    const SceneRef rated = random_number_in(name) ? scene(name) : nullptr;
    if (rated && !rated->parent.empty()) all.push_back(rated);
  }
  return all;
}

std::string Library::title_of(std::string_view scene_name) const {
  const SceneRef known = scene(scene_name);
  return known ? known->title() : std::string{scene_name};
}

Look Library::plain_look() const { return {.palette = {.name = palettes.front()}}; }

std::string typed_name_for(std::string_view name, std::string_view title) {
  std::string typed{trimmed(cut_to(title, kLongestName))};
  std::ranges::replace_if(
      typed, [](unsigned char letter) { return letter < ' '; }, ' ');
  return typed != name && same_name(file_name_from(typed), file_name_from(name)) ? typed : "";
}

BackScene behind(const SceneRef& scene) {
  if (!scene) return {};
  auto look = std::make_shared<Look>(scene->look);
  look->back = {};
  return {scene->name, look};
}

PaletteRef random_palette(int number) {
  return std::make_shared<Palette>(
      Palette{fmt::format("{}-{}", kRandomName, number), "Drawn by lot", random_colours(number)});
}

PaletteRef spelled_out(std::string_view label, const Colours& colours) {
  std::string name = trimmed(label).empty() ? "own:" : file_name_from(label) + ':';
  for (const Colour colour : colours) name += ' ' + hex_code(colour);
  return std::make_shared<Palette>(Palette{name, "Kept in the scene", colours});
}

PaletteRef Lookup::palette(std::string_view text) const {
  if (PaletteRef known = library.palette(text)) return known;
  if (looks_like_path(text)) return loader().palette(text);
  if (const std::size_t list = text.find('#'); list != std::string_view::npos) {
    const std::vector<Colour> listed = listed_colours(text.substr(list));
    if (!listed.empty())
      return spelled_out(text.substr(0, std::min(text.find(':'), list)), spread_colours(listed));
  }
  if (const std::optional<int> number = random_number_in(text)) return random_palette(*number);
  reject("palette", text, library.palettes);
}

SceneRef Lookup::scene(std::string_view text) const {
  if (SceneRef known = library.scene(text)) return known;
  if (looks_like_path(text)) return loader().scene(text);
  reject("scene", text, library.scenes);
}

BackScene Lookup::back_scene(std::string_view text) const {
  if (ignores_back || same_name(text, BackScene{}.name)) return {};
  return behind(library.scene(text) || !looks_like_path(text) ? scene(text)
                                                              : loader().back_scene(text));
}

SetListRef Lookup::set(std::string_view text) const {
  if (same_name(text, "none")) return nullptr;
  if (SetListRef known = library.set(name_from(text))) return known;
  if (looks_like_path(text)) return loader().set(text);
  reject("set list", text, library.sets);
}

const Loader& Lookup::loader() const {
  if (files == nullptr) throw Error("a file cannot be named here");
  return *files;
}

bool looks_like_path(std::string_view text) {
  return text.find_first_of("./\\") != std::string_view::npos;
}

}  // namespace emberscope
