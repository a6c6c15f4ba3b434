#include "audio/playlist.hpp"

#include <array>
#include <exception>
#include <utility>

#include "emberscope/base/error.hpp"

namespace emberscope::audio {
namespace {

constexpr std::size_t kDecodeBlock = 1024;
/// Anything shorter is padded, or a list of tiny files would be opened thousands of times a second.
constexpr std::size_t kShortestTrack = kSampleRate / 4;
constexpr std::chrono::milliseconds kWaitForRoom{20};
/// Unreadable files can come back: a disk is plugged in again.
constexpr std::chrono::seconds kRestAfterFailures{2};

int wrapped(std::int64_t index, std::size_t size) {
  const auto count = static_cast<std::int64_t>(size);
  return count == 0 ? 0 : static_cast<int>((index % count + count) % count);
}

}  // namespace

void Playlist::replace(std::vector<Track> tracks) {
  auto list = std::make_shared<const std::vector<Track>>(std::move(tracks));
  const std::scoped_lock lock(mutex_);
  jump_.tracks.swap(list);
  skipped_.clear();
  all_failed_ = false;
  jump_to(0, 1);
}

void Playlist::skip(int tracks) {
  const std::scoped_lock lock(mutex_);
  jump_to(wrapped(std::int64_t{heard_index_} + tracks, jump_.tracks->size()), tracks < 0 ? -1 : 1);
}

/// Under the lock.
void Playlist::jump_to(int index, int direction) {
  jump_ = {jump_.tracks, index, direction, ++last_serial_};
  heard_index_ = index;  // So that two quick skips add up.
  buffered_.clear();
  playback_->discard_before(jump_.serial);
  jumped_.notify_one();
}

std::optional<std::string> Playlist::arrive_at(Serial serial) {
  const std::scoped_lock lock(mutex_);
  const auto playing = buffered_.find(serial);
  if (playing == buffered_.end()) return std::nullopt;
  buffered_.erase(buffered_.begin(), playing);
  heard_index_ = playing->second.index;
  return playing->second.title;
}

std::vector<std::string> Playlist::take_skip_reasons() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(skip_reasons_, {});
}

bool Playlist::nothing_to_play() const {
  const std::scoped_lock lock(mutex_);
  return all_failed_ || jump_.tracks->empty();
}

void Playlist::run(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  const auto has_tracks = [this] { return !jump_.tracks->empty(); };
  while (!stop.stop_requested() && jumped_.wait(lock, stop, has_tracks)) {
    const Jump jump = jump_;
    lock.unlock();
    decode_from(jump, stop);
    lock.lock();
  }
}

/// Returns at the next jump.
void Playlist::decode_from(const Jump& jump, const std::stop_token& stop) {
  const std::size_t count = jump.tracks->size();
  int direction = jump.direction;
  std::size_t failures = 0;
  for (int index = jump.index; is_current(jump, stop); index = wrapped(index + direction, count)) {
    if (decode_track(jump, index, stop)) {
      direction = 1;
      failures = 0;
    } else if (++failures % count == 0) {
      if (const std::scoped_lock lock(mutex_); jump.serial == jump_.serial) all_failed_ = true;
      is_current(jump, stop, kRestAfterFailures);
    }
  }
}

/// Says whether the track had any sound in it.
bool Playlist::decode_track(const Jump& jump, int index, const std::stop_token& stop) {
  std::array<StereoSample, kDecodeBlock> sounds;
  std::vector<TrackSample> block;
  std::size_t length = 0;
  try {
    const OpenTrack track = (*jump.tracks)[index]();
    std::size_t count = track.read(sounds);
    if (count == 0) throw Error("{}: there is no sound in it", track.title);
    const Serial serial = begin_playing(jump, {index, track.title});
    for (; count > 0; count = track.read(sounds)) {
      block.clear();
      for (const StereoSample sound : std::span(sounds).first(count)) {
        block.push_back({sound, serial});
      }
      length += count;
      if (!deliver(block, jump, stop)) return true;
    }
  } catch (const std::exception& error) {
    note_skipped(jump, index, error.what());
  }
  if (length > 0 && length < kShortestTrack) {
    block.assign(kShortestTrack - length, {.serial = block.back().serial});
    deliver(block, jump, stop);
  }
  return length > 0;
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

Serial Playlist::begin_playing(const Jump& jump, Playing playing) {
  const std::scoped_lock lock(mutex_);
  if (jump.serial != jump_.serial) return jump.serial;  // Which is discarded.
  all_failed_ = false;
  buffered_.emplace(++last_serial_, std::move(playing));
  return last_serial_;
}

void Playlist::note_skipped(const Jump& jump, int index, std::string reason) {
  const std::scoped_lock lock(mutex_);
  if (jump.tracks == jump_.tracks && skipped_.insert(index).second) {
    skip_reasons_.push_back(std::move(reason));
  }
}

}  // namespace emberscope::audio
