#include "app/live/opening.hpp"

#include <fmt/format.h>

#include <random>

#include "app/user_library.hpp"
#include "emberscope/audio/sound.hpp"
#include "emberscope/base/text.hpp"
#include "emberscope/control/words/words.hpp"
#include "emberscope/files/music/track_list.hpp"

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

Commands live_commands(const LiveOptions& options) {
  Commands commands;
  if (options.fullscreen) commands.emplace_back(set("window.fullscreen", true));
  if (options.display) commands.emplace_back(set("window.display", *options.display));
  if (!options.source.empty())
    commands.emplace_back(set("audio.source", known_source(options.source)));
  return commands;
}

}  // namespace

Opening read_opening(const ShowOptions& show, const LiveOptions& options, const Folders& folders) {
  if (!show.inputs.empty() && !options.source.empty()) {
    throw UsageError("--source: cannot be given together with music to play");
  }
  Opening opening{.engine = {.field = Field{show.size.value_or(Size{1280, 720})},
                             .seed = show.seed.value_or(std::random_device{}())}};
  Problems& problems = opening.problems;
  opening.engine.library =
      std::make_shared<Library>(load_library(folders, built_in_library(), problems));
  const Library& library = *opening.engine.library;

  InputFiles inputs;
  opening.asked = live_commands(options);
  std::ranges::move(opening_commands(show, library, problems, inputs),
                    std::back_inserter(opening.asked));
  opening.cues = read_cues(show, library, inputs);
  opening.tracks = list_playable_tracks(std::vector<Path>{show.inputs.begin(), show.inputs.end()});
  inputs.add(opening.tracks);
  inputs.refuse_as_output("--stats", show.stats);
  if (looks_like_path(show.scene) && is_present(show.scene)) opening.scene_file = show.scene;
  if (!options.osc.empty()) blame("--osc", [&] { opening.osc.emplace(options.osc); });

  Saved saved = read_saved(folders, library, problems);
  opening.saved = std::move(saved.commands);
  opening.queue = std::move(saved.queue);
  opening.bindings = read_user_bindings(folders, library, problems);
  opening.engine.opening = saved.last_look;
  return opening;
}

std::vector<std::string> opening_news(const Commands& saved, const Settings& settings,
                                      const Controls& controls) {
  const auto or_key = [&](std::string_view setting) {
    const std::string key = controls.help_for(toggle(setting)).key;
    return key.empty() ? "" : ", or press " + key;
  };
  const auto is_hold = [](const Command& command) {
    const auto* set = std::get_if<Set>(&command);
    return set != nullptr && set->setting->key == "director.on" && !std::get<bool>(set->value);
  };
  std::vector<std::string> news;
  // An audience is to see no tip, and by the time the mouse moves it has served its turn.
  if (!settings.window.fullscreen)
    news.push_back(fmt::format("Move the mouse for the controls. For help, right-click{}.",
                               or_key("window.help")));
  if (!settings.director.on && std::ranges::any_of(saved, is_hold)) {
    news.push_back(
        fmt::format("The scene is still held from last time. To let go, click the pin{}.",
                    or_key("director.on")));
  }
  return news;
}

}  // namespace emberscope
