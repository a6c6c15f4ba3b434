#include "app/render/scripted_show.hpp"

#include "app/scene_activity.hpp"
#include "app/song_maps.hpp"
#include "emberscope/files/pictures/typeset.hpp"
#include "emberscope/files/saved/plan_file.hpp"

namespace emberscope {

ScriptedShow::ScriptedShow(ShowScript script)
    : script_(std::move(script)),
      visualizer_(std::move(script_.engine)),
      after_commands_(engine().settings()) {
  add(set(kSetting.lyrics.on, false));
  // These come before the first tick, since they say whether and how the song is planned.
  for (const Command& command : script_.opening) take(command);
  take_due_cues();
  for (const Command& command : std::exchange(commands_, {})) visualizer_.apply(command);
}

void ScriptedShow::take(const Request& request) {
  const auto* command = std::get_if<Command>(&request);
  if (const Setting* setting = setting_of(request); setting && !setting->of_show()) {
    const Value now = setting->get(program_settings_);
    setting->set(program_settings_, as_set(*command, now, engine().library()).value);
  } else if (command != nullptr) {
    if (const auto* directed = std::get_if<DirectedScene>(command)) measure(directed->scene);
    add(*command);
  }
}

void ScriptedShow::add(Command command) {
  const Setting* setting = setting_of(command);
  if (setting != nullptr) {
    setting->set(after_commands_,
                 as_set(command, setting->get(after_commands_), engine().library()).value);
    for (const Set& words : words_styled_by(*setting, after_commands_))
      typeset_words(commands_.emplace_back(words), after_commands_);
  }
  typeset_words(commands_.emplace_back(std::move(command)), after_commands_);
}

void ScriptedShow::take_due_cues() {
  while (const Request* request = script_.cues.take_due(engine().ticks())) take(*request);
}

void ScriptedShow::measure(const SceneRef& scene) const {
  require_activity(scene, script_.folders.activities(), script_.is_stopped);
}

SongMapRef ScriptedShow::song() {
  if (script_.music.empty() || !engine().settings().director.ahead) return nullptr;
  if (!song_) song_ = known_song(script_.music, script_.folders.song_maps(), script_.is_stopped);
  return song_->map;
}

PlanRef ScriptedShow::plan(double seconds) {
  if (!engine().settings().director.on || !song() || !song_->can_be_planned()) return nullptr;
  if (!planner_) {
    const Path file = plan_file_of(script_.folders.plans(), script_.music, *song());
    song_->kept = script_.users_library ? read_plan(file) : script_.plan;
    if (script_.users_library && song_->kept) {
      stored_plan_ = file;
      visualizer_.engine.set_library(script_.users_library);
    }
    planner_.emplace(*song_);
  }
  const PlanRef& plan = planner_->plan(engine(), seconds);
  measure(plan->blocks[plan->block_at(engine().ticks())].shown.scene);
  return plan;
}

Commands ScriptedShow::prepare_tick() {
  const DirectorSettings& director = engine().settings().director;
  if (director.on && director.set && std::exchange(measured_set_, director.set) != director.set) {
    for (const SceneRef& scene : director.set->scenes) measure(scene);
  }
  take_due_cues();
  const double seconds = static_cast<double>(engine().ticks() + 1) / kTickRate;
  visualizer_.follow_song(song(), plan(seconds), seconds);
  return std::exchange(commands_, {});
}

Commands ScriptedShow::step(const TickSound& sound) {
  Commands commands = prepare_tick();
  extras_.add_commands(engine(), commands);
  visualizer_.step(sound, commands);
  return commands;
}

void ScriptedShow::skip(std::span<const StereoSample> sound) {
  visualizer_.skip(sound, prepare_tick());
}

}  // namespace emberscope
