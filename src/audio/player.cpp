#include "audio/player.hpp"

#include <utility>

namespace emberscope::audio {

Player::Player(std::shared_ptr<Deck> deck)
    : deck_(std::move(deck)),
      playlist_(std::make_shared<Playlist>(deck_)),
      decoding_([playlist = playlist_](const std::stop_token& stop) { playlist->run(stop); }) {}

void Player::play(std::vector<Track> tracks) {
  playlist_->replace(std::move(tracks));
  deck_->set_paused(false);
  // Forget what is left from the last list, whose output may have closed since.
  deck_->take(heard_);
  deck_->was_played();
  title_.clear();
}

void Player::stop() {
  play({});
  flow_ = {};
  unheard_ = false;
}

void Player::skip(int tracks) {
  playlist_->skip(tracks);
  deck_->set_paused(false);
}

std::span<const StereoSample> Player::take(int ticks, const DeviceReport& report) {
  flow_.note(deck_->was_played(), ticks);
  // The music waits for an output that is opening, or the first notes would be lost.
  const bool waiting = flow_.starting() && !report.fault && !unheard_;
  unheard_ = !flow_.flowing() && !waiting;

  samples_.assign(flow_.flowing() ? 0 : ticks * kSamplesPerTick, {});
  if (waiting) return samples_;
  if (unheard_) deck_->play_unheard(samples_);

  note_complaints();
  deck_->take(heard_);
  samples_.clear();
  for (const TrackSample& sample : heard_) {
    if (sample.serial > serial_) note_start(sample.serial);
    samples_.push_back(sample.sound);
  }
  return samples_;
}

SoundState Player::state(const DeviceReport& report) const {
  if (playlist_->nothing_to_play()) return SoundState::kSourceGone;
  if (deck_->paused()) return SoundState::kPaused;
  if (report.fault || flow_.stalled()) return SoundState::kNoOutput;
  return flow_.starting() ? SoundState::kStarting : SoundState::kPlaying;
}

std::vector<SoundEvent> Player::take_events() {
  note_complaints();
  return std::exchange(events_, {});
}

void Player::note_complaints() {
  for (std::string& reason : playlist_->take_complaints()) {
    events_.push_back({SoundEvent::Kind::kTrackSkipped, std::move(reason)});
  }
}

void Player::note_start(Serial serial) {
  serial_ = serial;
  if (const auto title = playlist_->arrive_at(serial)) {
    title_ = *title;
    events_.push_back({SoundEvent::Kind::kTrackStarted, title_});
  }
}

}  // namespace emberscope::audio
