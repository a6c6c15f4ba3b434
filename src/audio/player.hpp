#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "audio/playlist.hpp"
#include "audio/report.hpp"
#include "audio/stall_detector.hpp"
#include "emberscope/audio/sound.hpp"

namespace emberscope::audio {

/// The main thread's end of playback. It owns the decoding thread, and knows no device: whoever
/// plays the playback buffer is the output.
class Player {
 public:
  explicit Player(std::shared_ptr<PlaybackBuffer> playback);

  void play(std::vector<Track> tracks);
  void add(std::vector<Track> tracks) { playlist_->add(std::move(tracks)); }
  void arrange(std::vector<int> order, bool repeat) {
    playlist_->arrange(std::move(order), repeat);
  }
  void set_mixing(Mixing mixing) { playlist_->set_mixing(mixing); }
  /// Drops the tracks, and expects the output to close.
  void stop();
  void toggle_pause() { playback_->set_paused(!playback_->paused()); }
  /// Also ends a pause.
  void skip(int tracks);
  void go_to(TrackPlace place);

  std::span<const StereoSample> take(int ticks, const DeviceReport& report);
  SoundState state(const DeviceReport& report) const;
  const std::string& title() const { return title_; }
  TrackPlace place() const { return place_; }
  double length() const { return length_; }
  std::vector<SoundEvent> take_events();

 private:
  void jump_to(TrackPlace place, int direction);
  void note_skipped_tracks();
  void note_start(Serial serial);

  std::shared_ptr<PlaybackBuffer> playback_;
  std::shared_ptr<Playlist> playlist_;
  Worker decoding_;
  StallDetector stalls_;
  bool unheard_ = false;
  Serial serial_ = 0;
  std::string title_;
  TrackPlace place_;
  double length_ = 0;
  /// Whether the samples of `serial_` count towards `place_`, which they do not after a jump.
  bool in_place_ = false;
  bool seeking_ = false;  ///< Within a track that has started, so that it does not start again.
  std::vector<SoundEvent> events_;
  std::vector<TrackSample> heard_;
  std::vector<StereoSample> samples_;
};

}  // namespace emberscope::audio
