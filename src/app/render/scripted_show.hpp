#pragma once

#include "app/render/scripted_extras.hpp"
#include "app/soundtrack.hpp"
#include "emberscope/control/words/cues.hpp"
#include "emberscope/engine/planning/planner.hpp"
#include "emberscope/engine/visualizer.hpp"
#include "emberscope/files/disk/folders.hpp"

namespace emberscope {

/// All that decides a show with nobody at the controls.
struct ShowScript {
  Path music;  ///< Empty for the demo music.
  Folders folders;
  EngineSetup engine;
  Commands opening;
  Cues cues;
  KeptPlan plan;
  /// With this, a plan that is stored for the music is used, and can name these scenes.
  std::shared_ptr<const Library> users_library;
  StopTest is_stopped = [] { return false; };
};

/// Runs a script tick by tick from the song's start. Every member throws an Error with the cause.
class ScriptedShow {
 public:
  explicit ScriptedShow(ShowScript script);

  /// For the coming tick. There is no player, library or window to take the rest.
  void take(const Request& request);
  /// Gives the commands that it has carried out.
  Commands step(const TickSound& sound);
  /// As Visualizer's.
  void skip(std::span<const StereoSample> sound);

  /// What is wrong with the lyrics or the photos, which the show goes on without.
  Problems take_problems() { return extras_.take_problems(); }
  /// Null while the music is heard as it plays. The first call listens through the file.
  SongMapRef song();
  /// Empty unless a stored plan is in use.
  const Path& stored_plan() const { return stored_plan_; }
  const Engine& engine() const { return visualizer_.engine; }
  /// They change nothing here, but the statistics give them.
  const ProgramSettings& program_settings() const { return program_settings_; }

 private:
  Commands prepare_tick();
  void add(Command command);
  void take_due_cues();
  void measure(const SceneRef& scene) const;
  PlanRef plan(double seconds);

  ShowScript script_;
  Visualizer visualizer_;
  std::optional<KnownSong> song_;
  std::optional<Planner> planner_;
  SetListRef measured_set_;
  Path stored_plan_;
  ScriptedExtras extras_{script_.music};
  ShowSettings after_commands_;  ///< As far as words go, which must be drawn before they are set.
  Commands commands_;
  ProgramSettings program_settings_;
};

}  // namespace emberscope
