#include "app/command_line/show_script.hpp"

#include "app/user_library.hpp"
#include "emberscope/files/music/track_list.hpp"

namespace emberscope {
namespace {

Path only_track(const std::vector<std::string>& inputs) {
  const std::vector<Path> tracks = list_tracks(std::vector<Path>{inputs.begin(), inputs.end()});
  if (tracks.size() > 1)
    throw UsageError("this takes one audio file, and '{}' is a second", tracks[1].string());
  return tracks.empty() ? Path{} : tracks.front();
}

}  // namespace

ShowScript script_for(const ShowOptions& show, Field field, InputFiles& inputs) {
  // The user's files can be named, but the director keeps to the built-in ones, so that a render
  // is the same on every machine.
  Problems problems;
  const auto named = std::make_shared<const Library>(user_library(problems));
  // Not in one initialiser: if that throws midway, GCC 12 destroys a nested member twice.
  ShowScript script{.engine = {.field = std::move(field), .seed = show.seed.value_or(1)}};
  script.engine.library = std::make_shared<Library>(built_in_library());
  script.opening = opening_commands(show, *named, problems, inputs);
  script.cues = read_cues(show, *named, inputs);
  script.music = only_track(show.inputs);
  script.folders = user_folders();
  if (!show.seed) script.users_library = named;
  inputs.add(script.music);
  return script;
}

void tell_of_stored_plan(const ScriptedShow& show) {
  if (show.stored_plan().empty()) return;
  print_problems({fmt::format("this follows your edited plan, {}; --seed gives the director's own",
                              show.stored_plan().string())});
}

}  // namespace emberscope
