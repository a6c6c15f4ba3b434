#pragma once

#include <map>
#include <stop_token>
#include <vector>

#include "app/application/background_tasks.hpp"
#include "emberscope/engine/planning/planner.hpp"
#include "emberscope/files/disk/folders.hpp"

namespace emberscope {

/// A track that has been listened through.
struct HeardSong {
  SongMapRef map;  ///< Null if it cannot be mapped.
  Path plan_file;
  std::optional<Planner> planner;  ///< Without one, it has no sections to plan by.
};

/// Listens through the few tracks that are wanted, in the background, and reads their plans.
class ComingSongs {
 public:
  explicit ComingSongs(Folders folders) : folders_(std::move(folders)) {}
  ~ComingSongs() { cancelling_.request_stop(); }

  /// Once a frame, with the most urgent first. Work on any other track is dropped. Says what is
  /// wrong with a stored plan.
  Problems want(const std::vector<Path>& tracks);
  /// Null until it is ready.
  HeardSong* find(const Path& track);
  std::map<Path, HeardSong>& all() { return songs_; }

 private:
  bool busy() const { return mapping_.pending() > 0; }
  void start(const Path& track);

  Folders folders_;
  std::map<Path, HeardSong> songs_;
  Path at_work_on_;
  std::stop_source cancelling_;
  BackgroundTasks mapping_;
};

}  // namespace emberscope
