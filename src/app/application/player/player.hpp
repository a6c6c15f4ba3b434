#pragma once

#include <optional>
#include <span>
#include <string>

#include "app/application/notices/notices.hpp"
#include "app/application/player/covers.hpp"
#include "app/application/player/live_lyrics.hpp"
#include "app/application/player/other_player.hpp"
#include "app/application/player/queue_player.hpp"
#include "emberscope/control/snapshot.hpp"

namespace emberscope {

struct PlayerSetup {
  SavedQueue queue;
  std::uint64_t seed = 1;
  Sound::Devices devices = Sound::Devices::kReal;
  PlayerThread::Job follow_others = platform::follow_other_players;
};

struct FilePlace {
  Path file;
  double seconds = 0;
};

/// The sound that the show hears, and one set of controls for whichever player is the one to hear:
/// ours while it is the source, or else another program, or else ours again, with the queue that it
/// has kept.
class Player {
 public:
  /// It changes the source, the volume, shuffle and repeat in `settings`. No device is opened until
  /// it first follows them.
  Player(const PlayerSetup& setup, ProgramSettings& settings, const ShowSettings& show,
         FollowUps& follow_ups, Notices& notices);

  /// Throws an Error for a track that is not there.
  Changes apply(const PlayerCommand& command);
  /// Makes these the queue, and that the source.
  void open(const std::vector<Path>& tracks);
  /// Takes one for any of the program's settings, since the sound depends on several.
  Changes change(const Set& set);
  Changes follow_settings();

  /// Once a frame: what has sounded during so many ticks.
  std::span<const StereoSample> take_sound(int ticks, bool unhurried);
  /// Where the last of that ends, if it is of one of our files.
  std::optional<FilePlace> file_place();
  /// Empty unless the queue sounds.
  Path sounding_file() const { return queue_.sounding_file(); }
  std::vector<Path> coming_files() const { return queue_.coming_files(); }
  LyricsSource lyrics_source() const;
  /// How far into the track that those are of.
  double seconds_heard() const { return hears_other() ? other_.seconds() : queue_.place().seconds; }
  void update();
  /// Once a tick.
  void advance() { other_.advance(); }
  /// At exit.
  void stop() { queue_.stop(); }

  MusicStatus status();
  std::optional<SavedQueue> take_unsaved_queue() { return queue_.take_unsaved(); }
  PictureRef cover(const Path& source) { return covers_.of(source); }
  /// Of the last track that began, here or in another program.
  const std::string& last_title() const { return last_title_; }

 private:
  bool plays_demo() const { return settings_.source == kDemoSource; }
  bool plays_own() const { return plays_demo() || settings_.source == kTracksSource; }
  bool hears_other() const { return !plays_own() && other_.status(); }
  bool paused() { return plays_own() && sound_.status().state == SoundState::kPaused; }
  std::optional<PlayerStatus> own_status();
  std::optional<PlayerStatus> heard_status() {
    return hears_other() ? other_.status() : own_status();
  }
  QueueState queue_state();
  int track_in(int row) const;

  Changes carry_out(PlayerAction action);
  Changes carry_out(const TransportCommand& command);
  Changes carry_out(PlayTrack asked);
  Changes carry_out(const PlayFrom& asked);
  Changes carry_out(RemoveTrack asked);
  Changes carry_out(MoveTrack asked);
  Changes carry_out(const QueueMusic& asked);
  Changes carry_out(const RestoreQueue& asked);
  Changes carry_out(const ReturnToTrack& asked);
  /// Runs `edit`, which is about `track`.
  Changes edit_queue(QueueChange::Kind kind, int track, const std::function<void()>& edit);
  Changes play_from(TrackPlace place);
  void set_playing(bool playing);
  void follow_source();
  void announce(const std::string& title, const Path& cover);

  ProgramSettings& settings_;
  Notices& notices_;
  Sound sound_;
  QueuePlayer queue_;
  OtherPlayer other_;
  Covers covers_;
  std::optional<std::string> source_;  ///< What `sound_` was last told.
  std::string last_title_;
  bool has_later_title_ = false;  ///< That of a link within the track.
  float unmuted_volume_ = 1;
};

}  // namespace emberscope
