#pragma once

#include "app/live/house.hpp"

namespace emberscope {

/// What an earlier run left.
struct Saved {
  Commands commands;
  SceneRef last_look;
};

Saved read_saved(const Folders& folders, const Library& library, Problems& problems);

/// Saves settings, ratings, slots and the look as they change.
class Keepsakes {
 public:
  /// Only what changes after this is saved, so that options on the command line are for one run.
  Keepsakes(House& house, const Engine& engine);

  void save_changes(const Engine& engine);
  void save(Commands changes);
  /// Into the user's scene folder.
  void save_scene(const Engine& engine, std::string_view title);

 private:
  void store(const Path& path, const SceneRef& scene, std::string news = {});

  House& house_;
  Settings settings_;
  Ratings ratings_;
  std::array<SceneRef, kSlots> slots_;
  /// The errand thread's. What could not be written is tried again with the next change.
  std::shared_ptr<Commands> unsaved_ = std::make_shared<Commands>();
};

}  // namespace emberscope
