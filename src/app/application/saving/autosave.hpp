#pragma once

#include "app/application/change.hpp"
#include "app/application/saving/save_queue.hpp"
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

/// Saves settings, ratings, slots, the look, MIDI mappings and the queue as they change.
class Autosave {
 public:
  explicit Autosave(Folders folders);

  void note(const Change& change);
  /// The queue is kept whoever changes it, as it also moves on by itself.
  void save_queue(SavedQueue tracks);
  void save_phone_key(const std::string& key);

  /// About once a second.
  Problems flush() { return queue_.flush(); }
  Problems finish() { return queue_.finish(); }

 private:
  void save_setting(const SettingChange& change);
  void save_in_settings(const std::string& subject, const Command& change);
  /// Null removes the file.
  void save_scene(const Path& path, const SceneRef& scene);
  void save_binding(const BindingChange& change);

  Folders folders_;
  SaveQueue queue_;
};

}  // namespace emberscope
