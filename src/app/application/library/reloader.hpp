#pragma once

#include <string>

#include "app/application/background_tasks.hpp"
#include "app/application/bindings.hpp"
#include "app/application/follow_up.hpp"
#include "emberscope/engine/engine.hpp"

namespace emberscope {

/// Reads the user's scenes, palettes, set lists and bindings again whenever their files change.
class Reloader {
 public:
  Reloader(Folders folders, Engine& engine, Bindings& bindings, FollowUps& follow_ups,
           Notices& notices);

  /// First of all. `file` is that of the scene that is showing, and is watched too, unless it is
  /// empty.
  void watch_scene(Path file);
  /// Checks the files now, or after the check that is under way.
  void check_files() { check_is_due_ = true; }

  /// Once a frame.
  void update();
  bool busy() const { return check_is_due_ || reading_.pending() > 0; }

 private:
  struct Reloaded;

  void start_check();
  void adopt(const Reloaded& reloaded);

  Folders folders_;
  Engine& engine_;
  Bindings& bindings_;
  FollowUps& follow_ups_;
  Notices& notices_;
  Path scene_file_;
  SceneRef file_scene_;
  std::string fingerprint_;
  bool check_is_due_ = false;
  BackgroundTasks reading_;
};

}  // namespace emberscope
