#include "app/application/player/queue_player.hpp"

#include <algorithm>
#include <map>

#include "app/tracks.hpp"
#include "emberscope/files/music/tags.hpp"
#include "emberscope/platform/encoding.hpp"

namespace emberscope {
namespace {

/// From the number `first` on.
std::vector<Track> playable(const TrackQueue& queue, int first = 0) {
  std::vector<Track> tracks;
  for (int track = first; track < queue.numbered(); ++track) {
    tracks.push_back(playable_track(queue[track].path));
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

QueuePlayer::QueuePlayer(const SavedQueue& saved, std::uint64_t seed, Sound& sound)
    : sound_(sound), random_(seed, Stream::kShuffle), place_{saved.playing, saved.seconds} {
  queue_->add(saved.tracks);
}

void QueuePlayer::replace(std::vector<Path> paths) {
  for (Path& path : paths) path = absolute_path(path);
  const auto path_of = [&](int track) -> const Path& { return queue()[track].path; };
  if (std::ranges::equal(lasting_order(queue(), true), paths, {}, path_of)) return;

  started_ = false;
  queue_ = std::make_shared<TrackQueue>();
  queue_->add(paths);
  place_ = {};
  is_new_ = true;
  reorder(shuffled_);
  note_change();
}

void QueuePlayer::add(const std::vector<Path>& paths) {
  const int first = queue_->numbered();
  queue_->add(paths);
  if (shuffled_) queue_->shuffle(random_, queue_->row_of(first));
  if (started_) sound_.add(playable(queue(), first));
  note_change();
}

void QueuePlayer::remove(int track) {
  if (track == place().track) go_to({queue_->neighbour(track, 1)});
  queue_->remove(track);
  note_change();
}

void QueuePlayer::move(int track, int target) {
  queue_->move(track, target);
  note_change();
}

void QueuePlayer::restore(const RestoreQueue& earlier) {
  const QueueState& state = earlier.state;
  const bool plays_on = !earlier.with_place && state.tracks == queue_ &&
                        std::ranges::count(state.order, place().track) > 0;
  started_ &= state.tracks == queue_;
  is_new_ = false;
  queue_ = state.tracks;
  queue_->set_order(state.order);
  note_change();
  if (!plays_on) go_to(state.place);
}

void QueuePlayer::go_to(TrackPlace place) {
  unsaved_ |= place != place_;
  place_ = place;
  if (started_) sound_.go_to(place);
}

void QueuePlayer::skip(int tracks) {
  started_ ? sound_.skip(tracks) : go_to({queue_->neighbour(place_.track, tracks)});
}

void QueuePlayer::start() {
  started_ = true;
  is_new_ = false;
  sound_.play(playable(queue()));
  sound_.go_to(place_);
  note_change();
}

void QueuePlayer::stop() {
  place_ = place();
  unsaved_ |= std::exchange(started_, false);
}

void QueuePlayer::follow(const PlayerSettings& settings) {
  sound_.set_mixing({settings.level, settings.crossfade});
  if (settings.shuffle == shuffled_ && settings.repeat == repeats_) return;
  if (settings.shuffle != shuffled_) reorder(settings.shuffle);
  repeats_ = settings.repeat;
  if (started_) note_change();
}

void QueuePlayer::update() {
  if (place().track != place_.track) {
    place_ = place();
    unsaved_ = true;
  }
  tagging_.run_completions();
  if (tagging_.pending() == 0 &&
      std::exchange(tagged_version_, queue_->version()) != queue_->version())
    read_more_tags();
}

std::optional<SavedQueue> QueuePlayer::take_unsaved() {
  if (!std::exchange(unsaved_, false)) return std::nullopt;
  SavedQueue saved{.seconds = place().seconds};
  for (const int track : lasting_order(queue(), shuffled_)) {
    if (track == place().track) saved.playing = static_cast<int>(saved.tracks.size());
    saved.tracks.push_back(queue()[track].path);
  }
  return saved;
}

std::vector<Path> QueuePlayer::coming_files() const {
  if (!sounds()) return {};
  return {sounding_file(), queue()[queue_->neighbour(place().track, 1)].path};
}

void QueuePlayer::reorder(bool shuffled) {
  shuffled_ = shuffled;
  if (queue_->empty()) return;
  shuffled ? queue_->shuffle(random_) : queue_->unshuffle();
  if (is_new_) place_ = {queue_->order().front()};
  if (shuffled) queue_->move(place().track, queue_->order().front());
}

void QueuePlayer::note_change() {
  if (started_) sound_.arrange(queue_->order(), repeats_);
  unsaved_ = true;
}

/// Those that are about to be heard come first.
void QueuePlayer::read_more_tags() {
  constexpr std::size_t kAtOnce = 16;
  std::map<int, QueuedTrack> tracks;
  for (const int track : queue_->undescribed(place().track, kAtOnce))
    tracks[track] = queue()[track];
  if (tracks.empty()) return;
  tagging_.start([this, tracks]() mutable {
    for (auto& [number, track] : tracks) track = with_tags(track);
    return [this, tracks] {
      for (const auto& [number, track] : tracks) queue_->describe(number, track);
    };
  });
}

}  // namespace emberscope
