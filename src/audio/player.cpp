#include "audio/player.hpp"

#include <utility>

namespace emberscope::audio {

Player::Player(std::shared_ptr<PlaybackBuffer> playback)
    : playback_(std::move(playback)),
      playlist_(std::make_shared<Playlist>(playback_)),
      decoding_([playlist = playlist_](const std::stop_token& stop) { playlist->run(stop); }) {}

void Player::play(std::vector<Track> tracks) {
  playlist_->replace(std::move(tracks));
  jump_to({}, 1);
  playback_->set_paused(false);
  // Forget what is left from the last list, whose output may have closed since.
  playback_->take(heard_);
  playback_->was_played();
  title_.clear();
}

void Player::stop() {
  play({});
  stalls_ = {};
  unheard_ = false;
}

void Player::skip(int tracks) {
  jump_to({playlist_->neighbour(place_.track, tracks)}, tracks < 0 ? -1 : 1);
  playback_->set_paused(false);
}

void Player::go_to(TrackPlace place) {
  const bool within_track = place.track == place_.track && (in_place_ || seeking_);
  jump_to(place, 1);
  seeking_ = within_track;
}

void Player::jump_to(TrackPlace place, int direction) {
  playlist_->jump_to(place, direction);
  if (place.track != place_.track) length_ = 0;
  place_ = place;  // So that two quick skips add up.
  in_place_ = seeking_ = false;
}

std::span<const StereoSample> Player::take(int ticks, const DeviceReport& report) {
  stalls_.note(playback_->was_played(), ticks);
  // The music waits for an output that is opening, or the first notes would be lost.
  const bool waiting = stalls_.starting() && !report.fault && !unheard_;
  unheard_ = !stalls_.flowing() && !waiting;

  samples_.assign(stalls_.flowing() ? 0 : ticks * kSamplesPerTick, {});
  if (waiting) return samples_;
  if (unheard_) playback_->play_unheard(samples_);

  note_skipped_tracks();
  playback_->take(heard_);
  samples_.clear();
  for (const TrackSample& sample : heard_) {
    if (sample.serial > serial_) note_start(sample.serial);
    if (in_place_ && sample.serial == serial_) place_.seconds += 1.0 / kSampleRate;
    samples_.push_back(sample.sound);
  }
  return samples_;
}

SoundState Player::state(const DeviceReport& report) const {
  if (playlist_->nothing_to_play()) return SoundState::kSourceGone;
  if (playback_->paused()) return SoundState::kPaused;
  if (report.fault || stalls_.stalled()) return SoundState::kNoOutput;
  return stalls_.starting() ? SoundState::kStarting : SoundState::kPlaying;
}

std::vector<SoundEvent> Player::take_events() {
  note_skipped_tracks();
  return std::exchange(events_, {});
}

void Player::note_skipped_tracks() {
  for (std::string& reason : playlist_->take_skip_reasons()) {
    events_.push_back({SoundEvent::Kind::kTrackSkipped, std::move(reason)});
  }
}

void Player::note_start(Serial serial) {
  serial_ = serial;
  const auto playing = playlist_->arrive_at(serial);
  if (!playing) return;
  if (playing->is_end) {
    playback_->set_paused(true);
    return jump_to(playing->start, 1);
  }
  const bool goes_on = std::exchange(seeking_, false) && playing->start.track == place_.track;
  const bool retitled = std::exchange(title_, playing->title) != playing->title;
  place_ = playing->start;
  length_ = playing->length;
  in_place_ = true;
  if (!goes_on && !playing->is_later_title) {
    events_.push_back({SoundEvent::Kind::kTrackStarted, title_});
  } else if (retitled) {
    events_.push_back({SoundEvent::Kind::kTitleChanged, title_});
  }
}

}  // namespace emberscope::audio
