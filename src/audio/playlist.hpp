#pragma once

#include <condition_variable>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <stop_token>
#include <string>
#include <vector>

#include "audio/playback_buffer.hpp"
#include "audio/track_mixer.hpp"

namespace emberscope::audio {

/// Decodes tracks onto a playback buffer, one after another. `run` is the decoding thread, and the
/// other members are for the main thread. No file is touched under the lock.
class Playlist {
 public:
  /// What a serial stands for.
  struct Playing {
    TrackPlace start;
    std::string title;
    double length = 0;
    bool is_end = false;          ///< The silence after the last track. `start` is then the first.
    bool is_later_title = false;  ///< The same track goes on.
  };

  explicit Playlist(std::shared_ptr<PlaybackBuffer> playback) : playback_(std::move(playback)) {}

  void run(const std::stop_token& stop);

  /// As in `Sound`, but a jump must follow `replace`.
  void replace(std::vector<Track> tracks);
  void add(std::vector<Track> tracks);
  void arrange(std::vector<int> order, bool repeat);
  void set_mixing(Mixing mixing);

  /// The track so many places after `track` in the order, counting round.
  int neighbour(int track, int places) const;
  /// If that track is unreadable, looks further in `direction`.
  void jump_to(TrackPlace place, int direction);
  /// Notes that this playing has reached the speakers. Gives nothing if a jump overtook it.
  std::optional<Playing> arrive_at(Serial serial);

  /// Why tracks were passed over. A track is named once, and not on every round.
  std::vector<std::string> take_skip_reasons();
  /// Whether the list is empty, or every track has failed in turn.
  bool nothing_to_play() const;

 private:
  /// Where decoding is to start afresh.
  struct Jump {
    TrackPlace place;
    int direction = 1;
    Serial serial = 0;  ///< Below that of every playing that follows the jump.
  };

  void decode_from(const Jump& jump, const std::stop_token& stop);
  bool decode_track(const Jump& jump, TrackPlace start, TrackMixer& mixer,
                    const std::stop_token& stop);
  void drain(TrackMixer& mixer, const Jump& jump, const std::stop_token& stop);
  Mixing mixing() const;
  bool deliver(std::span<const TrackSample> block, const Jump& jump, const std::stop_token& stop);
  bool is_current(const Jump& jump, const std::stop_token& stop, Clock::duration wait = {});
  Track track_for(const Jump& jump, int track) const;
  bool stops_after(int track) const;
  bool note_failures(const Jump& jump, std::size_t failures);
  Serial begin_playing(const Jump& jump, Playing playing);
  void note_skipped(const Jump& jump, int track, std::string reason);

  std::shared_ptr<PlaybackBuffer> playback_;
  mutable std::mutex mutex_;
  std::condition_variable_any jumped_;
  std::vector<Track> tracks_;
  std::vector<int> order_;
  bool repeat_ = true;
  Mixing mixing_;
  Jump jump_;
  Serial last_serial_ = 0;
  std::map<Serial, Playing> buffered_;
  std::set<int> skipped_;
  std::vector<std::string> skip_reasons_;
  bool all_failed_ = false;
};

}  // namespace emberscope::audio
