#include "app/live/opening.hpp"

#include <fmt/format.h>

#include <random>

#include "app/live/keepsakes.hpp"
#include "app/user_library.hpp"
#include "emberscope/base/text.hpp"
#include "emberscope/control/words.hpp"
#include "emberscope/files/fonts.hpp"
#include "emberscope/files/track_list.hpp"

namespace emberscope {
namespace {

std::string known_source(const std::string& name) {
  if (same_name(name, kSystemSource) || same_name(name, kDemoSource)) return lower_case(name);
  const std::vector<SourceInfo> sources = list_sources();
  // With no inputs at all the sound server may only be late, and the show can wait for it.
  if (sources.size() <= 2) return name;
  return option_value("--source", "", {}, [&] {
    return sources[index_by_name("source", name, sources, &SourceInfo::name)].name;
  });
}

}  // namespace

EngineSetup open_show(const ShowOptions& show, const LiveOptions& options, House& house,
                      Jukebox& jukebox) {
  if (!show.inputs.empty() && !options.source.empty()) {
    throw UsageError("--source: cannot be given together with music to play");
  }
  Problems problems;
  const auto library = std::make_shared<Library>(user_library(problems));
  const Commands asked = opening_commands(show, *library, problems);
  Saved saved = read_saved(house.folders, *library, problems);
  print_problems(problems);
  house.warn(problems);

  Commands& commands = house.commands = std::move(saved.commands);
  if (options.fullscreen) commands.emplace_back(set("window.fullscreen", true));
  if (options.display) commands.emplace_back(set("window.display", *options.display));
  if (!options.source.empty())
    commands.emplace_back(set("audio.source", known_source(options.source)));
  if (!show.inputs.empty())
    jukebox.load(list_playable_tracks(std::vector<Path>{show.inputs.begin(), show.inputs.end()}));
  commands.insert(commands.end(), asked.begin(), asked.end());

  return {.field = Field{show.size.value_or(Size{1280, 720})},
          .seed = show.seed.value_or(std::random_device{}()),
          .library = library,
          .opening = saved.last_look};
}

std::string opening_hint(const ControllerStatus& controllers) {
  std::vector<std::string> parts;
  for (const auto& [key, name] : {std::pair{"window.help", "keys"},
                                  {"window.panels", "panels"},
                                  {"window.fullscreen", "full screen"}}) {
    const auto found = std::ranges::find(controllers.keys, describe(Step{&find_setting(key), 1}),
                                         &ControlHelp::effect);
    if (found == controllers.keys.end()) continue;
    parts.push_back(
        fmt::format("{}: {}", found->control.substr(0, found->control.find(", ")), name));
  }
  return fmt::to_string(fmt::join(parts, "   ·   "));
}

}  // namespace emberscope
