#include "app/application/plans/coming_songs.hpp"

#include <algorithm>

#include "app/song_maps.hpp"
#include "emberscope/files/saved/plan_file.hpp"

namespace emberscope {

Problems ComingSongs::want(const std::vector<Path>& tracks) {
  Problems problems = mapping_.run_completions();
  std::erase_if(songs_,
                [&](const auto& known) { return std::ranges::count(tracks, known.first) == 0; });
  const auto urgent =
      std::ranges::find_if(tracks, [&](const Path& track) { return !songs_.contains(track); });
  if (!busy() && urgent != tracks.end()) start(*urgent);
  if (busy() && (urgent == tracks.end() || *urgent != at_work_on_)) cancelling_.request_stop();
  return problems;
}

HeardSong* ComingSongs::find(const Path& track) {
  const auto known = songs_.find(track);
  return known == songs_.end() ? nullptr : &known->second;
}

void ComingSongs::start(const Path& track) {
  at_work_on_ = track;
  cancelling_ = {};
  mapping_.start([this, track, folders = folders_,
                  stop = cancelling_.get_token()]() -> BackgroundTasks::Completion {
    KnownSong song;
    Problems ignored;  // The player names a file that it cannot read, when its turn comes.
    attempt(ignored, [&] {
      song = known_song(track, folders.song_maps(), [&] { return stop.stop_requested(); });
    });
    if (stop.stop_requested()) return {};
    HeardSong heard{song.map};
    Problems problems;
    if (song.can_be_planned()) {
      heard.plan_file = plan_file_of(folders.plans(), track, *song.map);
      attempt(problems, [&] { song.kept = read_plan(heard.plan_file); });
      heard.planner.emplace(song);
    }
    return [this, track, heard, problems] {
      songs_.insert_or_assign(track, heard);
      if (!problems.empty()) throw Error("{}", problems.front());
    };
  });
}

}  // namespace emberscope
