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
  /// Drops the tracks, and expects the output to close.
  void stop();
  void toggle_pause() { playback_->set_paused(!playback_->paused()); }
  /// Also ends a pause.
  void skip(int tracks);

  std::span<const StereoSample> take(int ticks, const DeviceReport& report);
  SoundState state(const DeviceReport& report) const;
  const std::string& title() const { return title_; }
  std::vector<SoundEvent> take_events();

 private:
  void note_skipped_tracks();
  void note_start(Serial serial);

  std::shared_ptr<PlaybackBuffer> playback_;
  std::shared_ptr<Playlist> playlist_;
  Worker decoding_;
  StallDetector stalls_;
  bool unheard_ = false;
  Serial serial_ = 0;
  std::string title_;
  std::vector<SoundEvent> events_;
  std::vector<TrackSample> heard_;
  std::vector<StereoSample> samples_;
};

}  // namespace emberscope::audio
