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
#include "emberscope/audio/track.hpp"

namespace emberscope::audio {

/// Decodes tracks onto a playback buffer, round and round. `run` is the decoding thread, and the
/// other members are for the main thread. No file is touched under the lock.
class Playlist {
 public:
  explicit Playlist(std::shared_ptr<PlaybackBuffer> playback) : playback_(std::move(playback)) {}

  void run(const std::stop_token& stop);

  void replace(std::vector<Track> tracks);
  /// Counts from the track being heard, which the decoding may have left behind.
  void skip(int tracks);
  /// Notes that this playing has reached the speakers. Gives its title, unless a skip overtook it.
  std::optional<std::string> arrive_at(Serial serial);

  /// Why tracks were passed over. A track is named once, and not on every round.
  std::vector<std::string> take_skip_reasons();
  /// Whether the list is empty, or every track has failed in turn.
  bool nothing_to_play() const;

 private:
  /// Where decoding is to start afresh.
  struct Jump {
    std::shared_ptr<const std::vector<Track>> tracks = std::make_shared<std::vector<Track>>();
    int index = 0;
    int direction = 1;  ///< In which to look further, if that track is unreadable.
    Serial serial = 0;  ///< Below that of every playing that follows the jump.
  };

  struct Playing {
    int index;
    std::string title;
  };

  void jump_to(int index, int direction);
  void decode_from(const Jump& jump, const std::stop_token& stop);
  bool decode_track(const Jump& jump, int index, const std::stop_token& stop);
  bool deliver(std::span<const TrackSample> block, const Jump& jump, const std::stop_token& stop);
  bool is_current(const Jump& jump, const std::stop_token& stop, Clock::duration wait = {});
  Serial begin_playing(const Jump& jump, Playing playing);
  void note_skipped(const Jump& jump, int index, std::string reason);

  std::shared_ptr<PlaybackBuffer> playback_;
  mutable std::mutex mutex_;
  std::condition_variable_any jumped_;
  Jump jump_;
  Serial last_serial_ = 0;
  int heard_index_ = 0;
  std::map<Serial, Playing> buffered_;
  std::set<int> skipped_;
  std::vector<std::string> skip_reasons_;
  bool all_failed_ = false;
};

}  // namespace emberscope::audio
