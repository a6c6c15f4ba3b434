#pragma once

#include <map>
#include <stop_token>
#include <vector>

#include "app/application/background_tasks.hpp"
#include "emberscope/analysis/song_map.hpp"
#include "emberscope/base/path.hpp"

namespace emberscope {

/// Has the maps of the track that plays and of the next, which it makes in the background.
class ComingSongs {
 public:
  explicit ComingSongs(Path cache) : cache_(std::move(cache)) {}
  ~ComingSongs() { cancelling_.request_stop(); }

  /// Once a frame, with the most urgent first. Work on any other track is dropped.
  void want(const std::vector<Path>& tracks);
  /// Null until it is ready, and if the track cannot be mapped.
  SongMapRef map_of(const Path& track) const;

 private:
  bool busy() const { return mapping_.pending() > 0; }
  void start(const Path& track);

  Path cache_;
  std::map<Path, SongMapRef> maps_;
  Path at_work_on_;
  std::stop_source cancelling_;
  BackgroundTasks mapping_;
};

}  // namespace emberscope
