#pragma once

#include "app/application/saving/save_queue.hpp"
#include "app/live/command_queue.hpp"
#include "emberscope/files/disk/folders.hpp"
#include "emberscope/files/saved/queue_file.hpp"

namespace emberscope {

/// What an earlier run left.
struct Saved {
  Commands commands;
  SceneRef last_look;
  SavedQueue queue;
};

Saved read_saved(const Folders& folders, const Library& library, Problems& problems);

/// Saves settings, ratings, slots, the look, the queue and MIDI mappings as they change.
class Autosave {
 public:
  /// Only what changes from now on is saved.
  Autosave(Folders folders, const Engine& engine);

  /// After each tick, with the origin of its commands.
  void note_changes(const Engine& engine, Origin origin);
  void save_setting(const Set& set);
  void save_queue(SavedQueue tracks);
  /// Empty `words` remove the mapping.
  void save_midi_binding(const std::string& control, const std::string& words);

  /// About once a second.
  Problems flush() { return queue_.flush(); }
  Problems finish() { return queue_.finish(); }

 private:
  void remember(const Engine& engine);
  void save_changes(const Engine& engine);
  void save_ratings(const Ratings& now);
  void save_in_settings(const std::string& subject, const Command& change);
  void save_scene(const Path& path, const SceneRef& scene);

  Folders folders_;
  // As they were after the last tick.
  Settings settings_;
  Ratings ratings_;
  std::array<SceneRef, kSlots> slots_;
  SaveQueue queue_;
};

}  // namespace emberscope
