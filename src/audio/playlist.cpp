#include "audio/playlist.hpp"

#include <array>
#include <exception>
#include <numeric>
#include <utility>

#include "emberscope/base/error.hpp"
#include "emberscope/music/track_queue.hpp"

namespace emberscope::audio {
namespace {

constexpr std::size_t kDecodeBlock = 1024;
/// Anything shorter is padded, or a list of tiny files would be opened thousands of times a second.
constexpr std::size_t kShortestTrack = kSampleRate / 4;
constexpr std::chrono::milliseconds kWaitForRoom{20};
/// Unreadable files can come back: a disk is plugged in again.
constexpr std::chrono::seconds kRestAfterFailures{2};

}  // namespace

void Playlist::replace(std::vector<Track> tracks) {
  const std::scoped_lock lock(mutex_);
  tracks_.swap(tracks);
  order_.resize(tracks_.size());
  std::iota(order_.begin(), order_.end(), 0);
  repeat_ = true;
  skipped_.clear();
  all_failed_ = false;
  jump_ = {.serial = ++last_serial_};
}

void Playlist::add(std::vector<Track> tracks) {
  const std::scoped_lock lock(mutex_);
  std::ranges::move(tracks, std::back_inserter(tracks_));
}

void Playlist::arrange(std::vector<int> order, bool repeat) {
  const std::scoped_lock lock(mutex_);
  order_.swap(order);
  repeat_ = repeat;
}

void Playlist::set_mixing(Mixing mixing) {
  const std::scoped_lock lock(mutex_);
  mixing_ = mixing;
}

Mixing Playlist::mixing() const {
  const std::scoped_lock lock(mutex_);
  return mixing_;
}

int Playlist::neighbour(int track, int places) const {
  const std::scoped_lock lock(mutex_);
  return neighbour_in(order_, track, places);
}

void Playlist::jump_to(TrackPlace place, int direction) {
  const std::scoped_lock lock(mutex_);
  jump_ = {place, direction, ++last_serial_};
  buffered_.clear();
  playback_->discard_before(jump_.serial);
  jumped_.notify_one();
}

std::optional<Playlist::Playing> Playlist::arrive_at(Serial serial) {
  const std::scoped_lock lock(mutex_);
  const auto playing = buffered_.find(serial);
  if (playing == buffered_.end()) return std::nullopt;
  buffered_.erase(buffered_.begin(), playing);
  return playing->second;
}

std::vector<std::string> Playlist::take_skip_reasons() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(skip_reasons_, {});
}

bool Playlist::nothing_to_play() const {
  const std::scoped_lock lock(mutex_);
  return all_failed_ || order_.empty();
}

void Playlist::run(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  Jump jump;
  const auto has_jumped = [&] { return jump_.serial != jump.serial && !order_.empty(); };
  while (!stop.stop_requested() && jumped_.wait(lock, stop, has_jumped)) {
    jump = jump_;
    lock.unlock();
    decode_from(jump, stop);
    lock.lock();
  }
}

/// Returns at the next jump, or at the end of a list that does not repeat.
void Playlist::decode_from(const Jump& jump, const std::stop_token& stop) {
  int direction = jump.direction;
  std::size_t failures = 0;
  TrackMixer mixer;
  for (TrackPlace place = jump.place; is_current(jump, stop);
       place = {neighbour(place.track, direction)}) {
    if (decode_track(jump, place, mixer, stop)) {
      direction = 1;
      failures = 0;
    } else if (note_failures(jump, ++failures)) {
      drain(mixer, jump, stop);
      is_current(jump, stop, kRestAfterFailures);
    }
    if (direction > 0 && stops_after(place.track)) {
      drain(mixer, jump, stop);
      const Playing end{.start = {neighbour(place.track, 1)}, .is_end = true};
      deliver(std::array{TrackSample{.serial = begin_playing(jump, end)}}, jump, stop);
      return;
    }
  }
}

/// Says whether the track had any sound in it.
bool Playlist::decode_track(const Jump& jump, TrackPlace start, TrackMixer& mixer,
                            const std::stop_token& stop) {
  std::array<StereoSample, kDecodeBlock> sounds;
  Serial serial = 0;
  std::size_t length = 0;
  try {
    const Track open = track_for(jump, start.track);
    if (!open) return true;
    const OpenTrack track = open();
    if (!track.seek) start.seconds = 0;
    if (start.seconds > 0) track.seek(start.seconds);
    std::size_t count = track.read(sounds);
    if (count == 0 && start.seconds > 0) return true;  // That was past its end.
    if (count == 0) throw Error("{}: there is no sound in it", track.title);
    mixer.begin_track(track, std::span(sounds).first(count), mixing());
    std::string title;
    for (; count > 0; count = track.read(sounds)) {
      const std::string now = track.title_now ? track.title_now() : track.title;
      if (length == 0 || now != title) {
        const TrackPlace place{start.track,
                               start.seconds + static_cast<double>(length) / kSampleRate};
        serial = begin_playing(jump, {.start = place,
                                      .title = title = now,
                                      .length = track.length,
                                      .is_later_title = length > 0});
      }
      length += count;
      if (!deliver(mixer.add(std::span(sounds).first(count), serial, mixing()), jump, stop))
        return true;
    }
  } catch (const std::exception& error) {
    note_skipped(jump, start.track, error.what());
  }
  if (length > 0 && length < kShortestTrack) {
    const std::vector<StereoSample> padding(kShortestTrack - length);
    deliver(mixer.add(padding, serial, mixing()), jump, stop);
  }
  return length > 0;
}

void Playlist::drain(TrackMixer& mixer, const Jump& jump, const std::stop_token& stop) {
  for (auto block = mixer.drain(); !block.empty() && deliver(block, jump, stop);)
    block = mixer.drain();
}

/// Waits for room on the playback buffer. False if the block is no longer wanted.
bool Playlist::deliver(std::span<const TrackSample> block, const Jump& jump,
                       const std::stop_token& stop) {
  for (Clock::duration wait{}; is_current(jump, stop, wait); wait = kWaitForRoom) {
    if (playback_->load(block)) return true;
  }
  return false;
}

/// Whether `jump` is still the one to follow after `wait`. Returns as soon as it is not.
bool Playlist::is_current(const Jump& jump, const std::stop_token& stop, Clock::duration wait) {
  std::unique_lock lock(mutex_);
  const auto overtaken = [&] { return jump.serial != jump_.serial; };
  if (wait > Clock::duration::zero()) jumped_.wait_for(lock, stop, wait, overtaken);
  return !overtaken() && !stop.stop_requested();
}

/// Empty once `jump` is overtaken, as the number may be that of a list that has gone.
Track Playlist::track_for(const Jump& jump, int track) const {
  const std::scoped_lock lock(mutex_);
  return jump.serial == jump_.serial ? tracks_.at(track) : Track{};
}

bool Playlist::stops_after(int track) const {
  const std::scoped_lock lock(mutex_);
  return !repeat_ && !all_failed_ && !order_.empty() && track == order_.back();
}

/// Says whether so many failures in a row make a whole round.
bool Playlist::note_failures(const Jump& jump, std::size_t failures) {
  const std::scoped_lock lock(mutex_);
  const bool whole_round = order_.empty() || failures % order_.size() == 0;
  if (whole_round && jump.serial == jump_.serial) all_failed_ = true;
  return whole_round;
}

Serial Playlist::begin_playing(const Jump& jump, Playing playing) {
  const std::scoped_lock lock(mutex_);
  if (jump.serial != jump_.serial) return jump.serial;  // Which is discarded.
  all_failed_ = false;
  buffered_.emplace(++last_serial_, std::move(playing));
  return last_serial_;
}

void Playlist::note_skipped(const Jump& jump, int track, std::string reason) {
  const std::scoped_lock lock(mutex_);
  if (jump.serial == jump_.serial && skipped_.insert(track).second) {
    skip_reasons_.push_back(std::move(reason));
  }
}

}  // namespace emberscope::audio
