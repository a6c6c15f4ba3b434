#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/command_line/subcommands.hpp"
#include "app/user_library.hpp"
#include "emberscope/audio/sound.hpp"
#include "emberscope/base/text.hpp"
#include "emberscope/control/words/words.hpp"
#include "emberscope/model/scene/signals.hpp"
#include "emberscope/model/settings/values.hpp"

namespace emberscope {
namespace {

std::vector<Listed> list_of(std::string_view kind, const Library& library, const Keys& keys) {
  std::vector<Listed> list;
  const auto add = [&](const auto& item) {
    list.push_back({std::string{item.name}, std::string{item.description}});
  };
  if (kind == "palettes") {
    for (const PaletteRef& palette : library.palettes) add(*palette);
  } else if (kind == "scenes") {
    for (const SceneRef& scene : library.scenes) add(*scene);
  } else if (kind == "sets") {
    for (const SetListRef& set : library.sets) add(*set);
  } else if (kind == "sources") {
    std::ranges::for_each(list_sources(), add);
  } else if (kind == "settings") {
    for (const Setting& setting : setting_table()) {
      add(Entry{setting.key, fmt::format("{} ({})", setting.help, accepted_values(setting))});
    }
  } else if (kind == "keys") {
    for (const auto& [key, effect, topic] : keys.list()) add(Entry{key, effect});
  } else if (kind == "commands") {
    std::ranges::for_each(verb_words(), add);
    std::ranges::for_each(action_words(), add);
  } else if (kind == "signals") {
    std::ranges::for_each(signals(), add, &Signal::entry);
  } else {
    // The flames are the choices of flame.mode, and so on.
    if (kind != "copies") kind.remove_suffix(1);
    std::ranges::for_each(find_setting(fmt::format("{}.mode", kind)).choices, add);
  }
  return list;
}

}  // namespace

std::vector<Listed> built_in_list(std::string_view kind) {
  Problems none;
  return list_of(kind, built_in_library(), load_keys({}, built_in_library(), none));
}

void run_list(std::string_view kind) {
  if (std::ranges::count(kListKinds, lower_case(kind)) == 0) {
    throw UsageError("list: takes {}; not '{}'", fmt::join(kListKinds, ", "), excerpt(kind));
  }
  Problems problems;
  const Library library = user_library(problems);
  const auto list =
      list_of(lower_case(kind), library, load_keys(user_folders().keys(), library, problems));
  print_problems(problems);
  std::size_t width = 0;
  for (const Listed& item : list) width = std::max(width, item.name.size());
  for (auto [name, description] : list) {
    std::ranges::replace(description, '\n', ' ');
    fmt::print("{:{}}  {}\n", name, width, description);
  }
}

}  // namespace emberscope
