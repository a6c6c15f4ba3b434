#include "app/application/player/queue_player.hpp"

#include <algorithm>
#include <map>

#include "app/tracks.hpp"
#include "emberscope/base/overloaded.hpp"
#include "emberscope/files/music/tags.hpp"
#include "emberscope/platform/encoding.hpp"

namespace emberscope {
namespace {

/// From the number `first` on.
std::vector<Track> playable(const TrackQueue& queue, int first = 0) {
  std::vector<Track> tracks;
  for (int track = first; track < queue.numbered(); ++track) {
    tracks.emplace_back(
        [path = queue[track].path] { return open_track(std::make_shared<AudioFile>(path)); });
  }
  return tracks;
}

/// The order that is kept: a shuffle is made anew at each launch, and can then still be undone.
std::vector<int> lasting_order(const TrackQueue& queue, bool shuffled) {
  std::vector<int> order = queue.order();
  if (shuffled) std::ranges::sort(order);
  return order;
}

QueuedTrack with_tags(QueuedTrack track) {
  Tags tags;
  Problems ignored;  // The player names a file that it cannot read, when its turn comes.
  attempt(ignored, [&] { tags = read_tags(track.path, Cover::kSkipped); });
  track.title = tags.title.empty() ? platform::as_utf8(track.title) : tags.title;
  track.artist = tags.artist;
  track.length = tags.seconds;
  return track;
}

}  // namespace

QueuePlayer::QueuePlayer(const SavedQueue& saved, std::uint64_t seed, Sound& sound,
                         CommandQueue& commands, Autosave& autosave)
    : sound_(sound),
      commands_(commands),
      autosave_(autosave),
      random_(seed, Stream::kShuffle),
      place_{saved.playing, saved.seconds} {
  queue_.add(saved.tracks);
}

void QueuePlayer::open(std::vector<Path> paths) {
  if (paths.empty()) return;
  for (Path& path : paths) {
    std::error_code no_folder;
    if (path.is_relative()) path = std::filesystem::current_path(no_folder) / path;
  }
  const auto path_of = [&](int track) -> const Path& { return queue_[track].path; };
  if (std::ranges::equal(lasting_order(queue_, true), paths, {}, path_of)) return resume();

  const bool was_source = std::exchange(is_source_, false);
  queue_.clear();
  queue_.add(paths);
  place_ = {};
  is_new_ = true;
  reorder(shuffled_);
  was_source ? start() : resume();
}

void QueuePlayer::add(const std::vector<Path>& paths) {
  if (queue_.empty()) return open(paths);
  const int first = queue_.numbered();
  queue_.add(paths);
  if (shuffled_) queue_.shuffle(random_, queue_.row_of(first));
  if (is_source_) sound_.add(playable(queue_, first));
  note_change();
}

void QueuePlayer::edit(const QueueEdit& change) {
  std::visit(Overloaded{
                 [&](PlayTrack asked) { play(asked.track); },
                 [&](RemoveTrack asked) { remove(asked.track); },
                 [&](MoveTrack asked) { queue_.move(asked.track, asked.target); },
                 [&](ClearQueue) { queue_.clear(); },
             },
             change);
  note_change();
}

void QueuePlayer::resume() {
  if (!is_source_) commands_.push(Origin::kScript, set("audio.source", std::string{kTracksSource}));
  if (is_source_ && sound_.status().state == SoundState::kPaused) sound_.toggle_pause();
}

void QueuePlayer::skip(int tracks) {
  if (is_source_) return sound_.skip(tracks);
  play(queue_.neighbour(place_.track, tracks));
}

void QueuePlayer::start() {
  is_source_ = true;
  is_new_ = false;
  sound_.play(playable(queue_));
  sound_.go_to(place_);
  note_change();
}

void QueuePlayer::stop() {
  place_ = place();
  if (std::exchange(is_source_, false)) save();
}

void QueuePlayer::follow(const PlayerSettings& settings) {
  if (place().track != place_.track) {
    place_ = place();
    save();
  }
  if (settings.shuffle != shuffled_ || settings.repeat != repeats_) {
    if (settings.shuffle != shuffled_) reorder(settings.shuffle);
    repeats_ = settings.repeat;
    if (is_source_) note_change();
  }
  tagging_.run_completions();
  if (tagging_.pending() == 0 &&
      std::exchange(tagged_version_, queue_.version()) != queue_.version())
    read_more_tags();
}

void QueuePlayer::go_to(TrackPlace place) {
  place_ = place;
  if (is_source_) sound_.go_to(place);
}

void QueuePlayer::play(int track) {
  if (queue_.row_of(track) == queue_.order().size()) return;
  go_to({track});
  resume();
}

void QueuePlayer::remove(int track) {
  if (track == place().track) go_to({queue_.neighbour(track, 1)});
  queue_.remove(track);
}

void QueuePlayer::reorder(bool shuffled) {
  shuffled_ = shuffled;
  if (queue_.empty()) return;
  shuffled ? queue_.shuffle(random_) : queue_.unshuffle();
  if (is_new_) place_ = {queue_.order().front()};
  if (shuffled) queue_.move(place().track, queue_.order().front());
}

void QueuePlayer::note_change() {
  if (is_source_) sound_.arrange(queue_.order(), repeats_);
  save();
}

/// Those that are about to be heard come first.
void QueuePlayer::read_more_tags() {
  constexpr std::size_t kAtOnce = 16;
  std::map<int, QueuedTrack> tracks;
  for (const int track : queue_.undescribed(place().track, kAtOnce)) tracks[track] = queue_[track];
  if (tracks.empty()) return;
  tagging_.start([this, tracks]() mutable {
    for (auto& [number, track] : tracks) track = with_tags(track);
    return [this, tracks] {
      for (const auto& [number, track] : tracks) queue_.describe(number, track);
    };
  });
}

void QueuePlayer::save() const {
  SavedQueue saved{.seconds = place().seconds};
  for (const int track : lasting_order(queue_, shuffled_)) {
    if (track == place().track) saved.playing = static_cast<int>(saved.tracks.size());
    saved.tracks.push_back(queue_[track].path);
  }
  autosave_.save_queue(std::move(saved));
}

}  // namespace emberscope
