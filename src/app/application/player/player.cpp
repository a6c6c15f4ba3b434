#include "app/application/player/player.hpp"

#include <algorithm>

#include "emberscope/base/overloaded.hpp"
#include "emberscope/base/text.hpp"

namespace emberscope {

using QueueEdit = QueueChange::Kind;

Player::Player(const PlayerSetup& setup, ProgramSettings& settings, const ShowSettings& show,
               FollowUps& follow_ups, Notices& notices)
    : settings_(settings),
      notices_(notices),
      sound_(setup.devices),
      queue_(setup.queue, setup.seed, sound_),
      other_(setup.follow_others),
      covers_(show, follow_ups) {}

Changes Player::apply(const PlayerCommand& command) {
  return std::visit([this](const auto& asked) { return carry_out(asked); }, command);
}

void Player::open(const std::vector<Path>& tracks) {
  if (tracks.empty()) return;
  queue_.replace(tracks);
  settings_.source = kTracksSource;
}

Changes Player::follow_settings() {
  sound_.set_volume(settings_.player.volume);
  const auto follow = [&] { queue_.follow(settings_.player); };
  // A shuffle loses an order that was made by hand, which undo must bring back.
  if (settings_.player.shuffle != queue_.shuffled() && !queue_.queue().empty())
    return edit_queue(QueueEdit::kShuffled, queue_.place().track, follow);
  follow();
  follow_source();
  return {};
}

std::span<const StereoSample> Player::take_sound(int ticks, bool unhurried) {
  sound_.set_unhurried(unhurried);
  return sound_.take(ticks);
}

std::optional<FilePlace> Player::file_place() {
  if (sounding_file().empty() || paused()) return std::nullopt;
  return FilePlace{sounding_file(), queue_.place().seconds};
}

LyricsSource Player::lyrics_source() const {
  const std::optional<PlayerStatus>& other = other_.status();
  return hears_other() && other && !other->muted ? LyricsSource{other->file, other->lyrics}
                                                 : LyricsSource{sounding_file()};
}

void Player::update() {
  queue_.update();
  notices_.warn(covers_.update());
  for (const SoundEvent& event : sound_.take_events()) {
    switch (event.kind) {
      case SoundEvent::Kind::kTrackStarted:
      case SoundEvent::Kind::kTitleChanged:
        has_later_title_ = event.kind == SoundEvent::Kind::kTitleChanged;
        announce(event.text, queue_.sounding_file());
        break;
      case SoundEvent::Kind::kTrackSkipped: notices_.warn({"skipped " + event.text}); break;
      case SoundEvent::Kind::kDeviceChanged: notices_.tell("sound: now on " + event.text); break;
    }
  }
  const std::optional<PlayerStatus>& other = other_.status();
  if (settings_.source != kSystemSource || !other || !other->playing || other->muted) return;
  // A pause does not make the track new again.
  const std::string title = track_title(other->artist, other->title);
  if (!title.empty() && title != last_title_) announce(title, other->cover);
}

MusicStatus Player::status() {
  return {sound_.status(), heard_status(), plays_own(), queue_.shared_queue(),
          queue_.place().track};
}

std::optional<PlayerStatus> Player::own_status() {
  PlayerStatus status{.playing = plays_own() && !paused(),
                      .volume = settings_.player.volume,
                      .shuffle = settings_.player.shuffle,
                      .repeat = settings_.player.repeat};
  if (plays_demo()) {
    status.title = sound_.status().device;
    return status;
  }
  if (queue_.queue().empty()) return std::nullopt;
  const QueuedTrack& track = queue_.queue()[queue_.place().track];
  const bool is_later = has_later_title_ && plays_own();
  status.title = is_later ? last_title_ : track.title;
  status.artist = is_later ? "" : track.artist;
  status.cover = track.path;
  status.seconds = queue_.place().seconds;
  status.length = plays_own() && sound_.track_length() > 0 ? sound_.track_length() : track.length;
  return status;
}

QueueState Player::queue_state() {
  return {queue_.shared_queue(), queue_.queue().order(), queue_.place(), settings_.source,
          paused()};
}

int Player::track_in(int row) const {
  const std::vector<int>& order = queue_.queue().order();
  if (row >= std::ssize(order)) throw Error("the queue has no track {}", row + 1);
  return order[row];
}

Changes Player::carry_out(PlayerAction action) {
  constexpr double kSeekSeconds = 10;
  const std::optional<PlayerStatus> now = heard_status();
  if (!now) return {};
  switch (action) {
    case PlayerAction::kTogglePause: return carry_out(SetPlaying{!now->playing});
    case PlayerAction::kNextTrack: return carry_out(SkipTracks{1});
    case PlayerAction::kPreviousTrack: return carry_out(SkipTracks{-1});
    case PlayerAction::kSeekForward: return carry_out(SeekTo{now->seconds + kSeekSeconds});
    case PlayerAction::kSeekBack:
      return carry_out(SeekTo{std::max(now->seconds - kSeekSeconds, 0.0)});
    case PlayerAction::kToggleMute:
      if (now->volume > 0) unmuted_volume_ = now->volume;
      return carry_out(SetVolume{now->volume > 0 ? 0 : unmuted_volume_});
    case PlayerAction::kClearQueue: break;
  }
  return edit_queue(QueueEdit::kEmptied, queue_.place().track, [&] { queue_.replace({}); });
}

Changes Player::carry_out(const TransportCommand& command) {
  if (hears_other()) return other_.apply(command);
  const std::optional<PlayerStatus> now = own_status();
  const bool has_queue = now && !plays_demo();
  const int track = queue_.place().track;
  const auto skip = [&](SkipTracks asked) {
    if (plays_demo()) sound_.skip(asked.by);
    return !has_queue ? Changes{} : edit_queue(QueueEdit::kSkipped, track, [&] {
      queue_.skip(asked.by);
      set_playing(true);
    });
  };
  const auto seek = [&](SeekTo to) {
    // A track that has only just been opened does not know its length yet.
    return !has_queue ? Changes{} : edit_queue(QueueEdit::kSought, track, [&] {
      queue_.go_to({track, std::clamp(to.seconds, 0.0, now->length > 0 ? now->length : HUGE_VAL)});
    });
  };
  return std::visit(
      Overloaded{
          [&](SetPlaying playing) {
            if (now) set_playing(playing.on);
            return Changes{};
          },
          skip,
          seek,
          [&](SetVolume volume) { return change(set(kSetting.player.volume, volume.share)); },
          [&](SetShuffle shuffle) { return change(set(kSetting.player.shuffle, shuffle.on)); },
          [&](SetRepeat repeat) { return change(set(kSetting.player.repeat, repeat.on)); },
      },
      command);
}

Changes Player::carry_out(PlayTrack asked) { return play_from({track_in(asked.row)}); }

Changes Player::carry_out(const PlayFrom& asked) {
  const auto find = [&]() -> std::optional<int> {
    const TrackQueue& tracks = queue_.queue();
    const auto is_it = [&](int track) { return tracks[track].path == asked.track; };
    if (!tracks.empty() && is_it(queue_.place().track)) return queue_.place().track;
    const auto found = std::ranges::find_if(tracks.order(), is_it);
    return found != tracks.order().end() ? std::optional{*found} : std::nullopt;
  };
  Changes changes = find() ? Changes{} : carry_out(QueueMusic{{asked.track}, false});
  if (const std::optional<int> track = find()) {
    // Looking about in a track is no step to undo, or it would come between the edits of its plan.
    const bool plays = *track == queue_.place().track;
    const Changes skip = play_from({*track, asked.seconds});
    if (!plays) changes.push_back(skip.front());
  }
  return changes;
}

Changes Player::play_from(TrackPlace place) {
  return edit_queue(QueueEdit::kSkipped, queue_.place().track, [&] {
    queue_.go_to(place);
    settings_.source = kTracksSource;
    set_playing(true);
  });
}

Changes Player::carry_out(RemoveTrack asked) {
  const int track = track_in(asked.row);
  return edit_queue(QueueEdit::kRemoved, track, [&] { queue_.remove(track); });
}

Changes Player::carry_out(MoveTrack asked) {
  const int track = track_in(asked.row);
  return edit_queue(QueueEdit::kMoved, track, [&] { queue_.move(track, track_in(asked.to)); });
}

Changes Player::carry_out(const QueueMusic& asked) {
  if (!asked.replaces && !queue_.queue().empty())
    return edit_queue(QueueEdit::kAdded, queue_.place().track, [&] { queue_.add(asked.tracks); });
  return edit_queue(QueueEdit::kReplaced, queue_.place().track, [&] {
    open(asked.tracks);
    set_playing(true);
  });
}

Changes Player::carry_out(const RestoreQueue& asked) {
  queue_.restore(asked);
  if (asked.with_place) settings_.source = asked.state.source;
  follow_source();
  if (asked.with_place && plays_own()) set_playing(!asked.state.paused);
  return {};
}

Changes Player::carry_out(const ReturnToTrack& asked) {
  other_.return_to(asked);
  return {};
}

Changes Player::edit_queue(QueueEdit kind, int track, const std::function<void()>& edit) {
  const std::string title = queue_.queue().empty() ? "" : queue_.queue()[track].title;
  QueueState before = queue_state();
  edit();
  follow_source();
  return {{QueueChange{kind, std::move(before), queue_state(), title}}};
}

Changes Player::change(const Set& set) {
  const SettingChange made{set.setting, set.setting->get(settings_), set.value};
  set.setting->set(settings_, set.value);
  Changes changes = follow_settings();
  changes.push_back({made});
  return changes;
}

/// Play has the queue become the source, unless the show hears music of its own already.
void Player::set_playing(bool playing) {
  if (playing && !plays_own()) settings_.source = kTracksSource;
  follow_source();
  if (plays_own() && playing == paused()) sound_.toggle_pause();
}

void Player::follow_source() {
  if (settings_.source == kTracksSource && queue_.queue().empty()) settings_.source = kSystemSource;
  const bool plays_queue = settings_.source == kTracksSource;
  const bool is_new = std::exchange(source_, settings_.source) != settings_.source;
  if (plays_queue && !queue_.started()) queue_.start();
  if (plays_queue || !is_new) return;
  queue_.stop();
  sound_.listen(settings_.source);
}

void Player::announce(const std::string& title, const Path& cover) {
  last_title_ = title;
  covers_.announce(title, cover);
}

}  // namespace emberscope
