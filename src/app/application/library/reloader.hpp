#pragma once

#include <memory>

#include "app/live/controls.hpp"

namespace emberscope {

/// Reads the user's scenes, palettes, set lists and bindings again whenever their files change.
class Reloader {
 public:
  /// `scene_file` is watched too, unless it is empty.
  Reloader(Folders folders, Path scene_file, Engine& engine, Controls& controls,
           CommandQueue& commands, Notices& notices);

  /// Starts to check the files, unless that is under way.
  void check_files();
  /// Once a frame.
  void update() { notices_.warn(reading_.run_completions()); }

 private:
  struct Reloaded;

  void adopt(const Reloaded& reloaded);

  Folders folders_;
  Path scene_file_;
  Engine& engine_;
  Controls& controls_;
  CommandQueue& commands_;
  Notices& notices_;
  SceneRef file_scene_;
  std::string fingerprint_;
  BackgroundTasks reading_;
};

}  // namespace emberscope
