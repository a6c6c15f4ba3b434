#pragma once

#include <deque>
#include <span>
#include <vector>

#include "audio/playback_buffer.hpp"
#include "emberscope/audio/track.hpp"

namespace emberscope::audio {

/// Levels tracks, and fades each into the next. For that it holds back the last of the sound.
class TrackMixer {
 public:
  /// `opening` is the track's first block, which is still to be added.
  void begin_track(const OpenTrack& track, std::span<const StereoSample> opening,
                   const Mixing& mixing);
  /// Gives what is ready to be played. That lasts until the next call, as with the next.
  std::span<const TrackSample> add(std::span<const StereoSample> sounds, Serial serial,
                                   const Mixing& mixing);
  /// Up to a block of what is held back, for when no track follows. Empty at last.
  std::span<const TrackSample> drain();

 private:
  bool is_gapless(const OpenTrack& track, std::span<const StereoSample> opening) const;
  float wanted_gain(const Mixing& mixing);
  std::span<const TrackSample> release(std::size_t count);

  std::function<std::optional<Loudness>()> measure_;  ///< Until it has been asked.
  std::optional<Loudness> loudness_;
  float peak_ = 0;  ///< Of the track so far.
  float gain_ = 1;
  AlbumPlace place_;
  std::vector<StereoSample> last_sounds_;  ///< As they were read.
  std::deque<TrackSample> held_;
  std::deque<TrackSample> fading_;  ///< The end of the track before.
  std::size_t fade_length_ = 0;
  std::vector<TrackSample> ready_;
};

}  // namespace emberscope::audio
