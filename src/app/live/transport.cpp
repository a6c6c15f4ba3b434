#include "app/live/transport.hpp"

#include "emberscope/base/overloaded.hpp"
#include "emberscope/base/text.hpp"

namespace emberscope {

void Transport::update() {
  sound_.set_volume(settings_.player.volume);
  other_ = plays_own() ? std::nullopt : others_.link->status.get();
  if (other_ && other_->playing && !other_->muted && settings_.source == kSystemSource) {
    const std::string title = track_title(other_->artist, other_->title);
    // A pause does not make the track new again.
    if (!title.empty() && title != std::exchange(announced_, title))
      covers_.announce(title, other_->cover);
  }

  // A player that only listens would take the media keys from the one that it hears.
  offered_.link->status.set(plays_own() ? own_status() : std::nullopt);
  for (const PlayerRequest& request : offered_.link->requests.take()) {
    if (plays_own()) apply(request);
  }
}

void Transport::apply(const PlayerRequest& request) {
  if (other_) {
    others_.link->requests.post(request);
  } else {
    apply_to_own(request);
  }
}

void Transport::apply(Action action) {
  constexpr double kSeekSeconds = 10;
  const std::optional<PlayerStatus> now = status();
  if (!now) return;
  switch (action) {
    case Action::kPause: return apply(SetPlaying{!now->playing});
    case Action::kNextTrack: return apply(SkipTracks{1});
    case Action::kPreviousTrack: return apply(SkipTracks{-1});
    case Action::kSeekForward: return apply(SeekTo{now->seconds + kSeekSeconds});
    case Action::kSeekBack: return apply(SeekTo{std::max(now->seconds - kSeekSeconds, 0.0)});
    default: break;
  }
}

std::optional<PlayerStatus> Transport::status() const { return other_ ? other_ : own_status(); }

std::optional<PlayerStatus> Transport::own_status() const {
  PlayerStatus status{.playing = plays_own() && sound_.status().state != SoundState::kPaused,
                      .volume = settings_.player.volume,
                      .shuffle = settings_.player.shuffle,
                      .repeat = settings_.player.repeat};
  if (plays_demo()) {
    status.title = sound_.status().device;
    return status;
  }
  if (own_.queue().empty()) return std::nullopt;
  const QueuedTrack& track = own_.queue()[own_.place().track];
  status.title = track.title;
  status.artist = track.artist;
  status.cover = track.path;
  status.seconds = own_.place().seconds;
  status.length = plays_own() && sound_.track_length() > 0 ? sound_.track_length() : track.length;
  return status;
}

void Transport::apply_to_own(const PlayerRequest& request) {
  const std::optional<PlayerStatus> now = own_status();
  const auto change = [&](std::string_view key, const Value& value) {
    commands_.push(Origin::kUser, set(key, value));
  };
  std::visit(Overloaded{
                 [&](SetPlaying playing) {
                   if (!now || playing.on == now->playing) return;
                   plays_own() ? sound_.toggle_pause() : own_.resume();
                 },
                 [&](SkipTracks skip) { plays_demo() ? sound_.skip(skip.by) : own_.skip(skip.by); },
                 [&](SeekTo to) {
                   if (now && now->length > 0) own_.seek(std::clamp(to.seconds, 0.0, now->length));
                 },
                 [&](SetVolume volume) { change("player.volume", volume.share); },
                 [&](SetShuffle shuffle) { change("player.shuffle", shuffle.on); },
                 [&](SetRepeat repeat) { change("player.repeat", repeat.on); },
             },
             request);
}

}  // namespace emberscope
