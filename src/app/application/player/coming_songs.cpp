#include "app/application/player/coming_songs.hpp"

#include <algorithm>

#include "app/song_maps.hpp"

namespace emberscope {

void ComingSongs::want(const std::vector<Path>& tracks) {
  mapping_.run_completions();
  std::erase_if(maps_,
                [&](const auto& known) { return std::ranges::count(tracks, known.first) == 0; });
  const auto urgent =
      std::ranges::find_if(tracks, [&](const Path& track) { return !maps_.contains(track); });
  if (!busy() && urgent != tracks.end()) start(*urgent);
  if (busy() && (urgent == tracks.end() || *urgent != at_work_on_)) cancelling_.request_stop();
}

SongMapRef ComingSongs::map_of(const Path& track) const {
  const auto known = maps_.find(track);
  return known == maps_.end() ? nullptr : known->second;
}

void ComingSongs::start(const Path& track) {
  at_work_on_ = track;
  cancelling_ = {};
  mapping_.start([this, track, cache = cache_,
                  stop = cancelling_.get_token()]() -> BackgroundTasks::Completion {
    SongMapRef map;
    Problems ignored;  // The player names a file that it cannot read, when its turn comes.
    attempt(ignored,
            [&] { map = song_map_of(track, cache, [&] { return stop.stop_requested(); }); });
    if (stop.stop_requested()) return {};
    return [this, track, map] { maps_[track] = map; };
  });
}

}  // namespace emberscope
