#pragma once

#include <memory>

#include "app/live/controls.hpp"

namespace emberscope {

/// Reads the user's scenes, palettes and bindings again whenever their files change.
class Reloader {
 public:
  /// `scene_file` is watched too, unless it is empty.
  Reloader(House& house, Engine& engine, Controls& controls, Path scene_file);

  /// Sets a look at the files going, unless one is under way.
  void look_for_changes();

 private:
  struct Reloaded;

  void adopt(const Reloaded& reloaded);

  House& house_;
  Engine& engine_;
  Controls& controls_;
  Path scene_file_;
  SceneRef file_scene_;
  std::string fingerprint_;
  bool looking_ = false;
};

}  // namespace emberscope
