#include "app/live/opening.hpp"

#include <fmt/format.h>

#include <random>

#include "app/user_library.hpp"
#include "emberscope/audio/sound.hpp"
#include "emberscope/base/text.hpp"
#include "emberscope/files/music/track_list.hpp"
#include "emberscope/files/saved/lights_file.hpp"
#include "emberscope/files/saved/phone_key_file.hpp"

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

PhoneSetup phone_setup(const LiveOptions& options, const Folders& folders) {
  PhoneSetup setup{read_phone_key(folders.phone_key())};
  if (options.remote.empty()) return setup;
  const Endpoint place =
      option_value("--remote", "", {}, [&] { return parse_listening_place(options.remote); });
  setup.server.host = place.host;
  setup.server.ports = {place.port};
  return setup;
}

LightsSetup lights_setup(const LiveOptions& options, const Folders& folders) {
  LightsSetup setup{options.lights.empty() ? folders.lights() : Path{options.lights}};
  if (options.lights.empty()) {
    attempt(setup.problems, [&] { setup.lights = read_lights(setup.file); });
  } else {
    blame("--lights", [&] {
      require_plain_file(setup.file);
      setup.lights = read_lights(setup.file);
    });
  }
  return setup;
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
  setup.phone = phone_setup(options, folders);
  setup.lights = lights_setup(options, folders);
  problems += setup.lights.problems;
  inputs.add(setup.lights.file);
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
