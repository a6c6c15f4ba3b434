#include "app/live/opening.hpp"

#include <fmt/format.h>

#include <random>

#include "app/user_library.hpp"
#include "emberscope/audio/sound.hpp"
#include "emberscope/base/text.hpp"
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
  if (options.fullscreen) commands.emplace_back(set(kSetting.window.fullscreen, true));
  if (!options.source.empty())
    commands.emplace_back(set(kSetting.source, known_source(options.source)));
  return commands;
}

}  // namespace

Opening read_opening(const ShowOptions& show, const LiveOptions& options, const Folders& folders) {
  if (!show.inputs.empty() && !options.source.empty()) {
    throw UsageError("--source: cannot be given together with music to play");
  }
  Opening opening{
      {.folders = folders, .engine = {.field = Field{show.size.value_or(Size{1280, 720})}}}};
  ApplicationSetup& setup = opening.application;
  Problems& problems = setup.problems;
  setup.engine.seed = setup.player.seed = show.seed.value_or(std::random_device{}());
  setup.engine.library =
      std::make_shared<Library>(load_library(folders, built_in_library(), problems));
  const Library& library = *setup.engine.library;

  InputFiles inputs;
  setup.asked = live_commands(options);
  std::ranges::move(opening_commands(show, library, problems, inputs),
                    std::back_inserter(setup.asked));
  if (options.display) setup.kept = {set(kSetting.window.display, *options.display)};
  opening.cues = read_cues(show, library, inputs);
  setup.tracks = list_playable_tracks(std::vector<Path>{show.inputs.begin(), show.inputs.end()});
  inputs.add(setup.tracks);
  inputs.refuse_as_output("--stats", show.stats);
  if (looks_like_path(show.scene) && is_present(show.scene)) setup.scene_file = show.scene;
  if (!options.osc.empty()) blame("--osc", [&] { opening.osc.emplace(options.osc); });

  Saved saved = read_saved(folders, library, problems);
  setup.saved = std::move(saved.commands);
  setup.engine.opening = saved.last_look;
  setup.player.queue = std::move(saved.queue);
  setup.bindings = read_user_bindings(folders, library, problems);
  return opening;
}

}  // namespace emberscope
