#pragma once

#include <optional>
#include <span>

#include "analysis/beat_corrector.hpp"
#include "analysis/tap_tempo.hpp"
#include "emberscope/analysis/beat_tracker.hpp"
#include "emberscope/analysis/song_map.hpp"

namespace emberscope {

/// The beat that the show goes by: a clock's, or else the taps', or else a known song's, or else
/// what is heard.
class Timekeeper {
 public:
  void correct(BeatCorrection correction);
  void follow_clock(std::optional<BeatCount> count);
  void follow_song(std::optional<SongPlace> place) { song_ = std::move(place); }

  /// Once a tick. The samples are `delay_ms` late, and so the clock is made to be.
  const Rhythm& advance(std::span<const float> samples, int delay_ms);

 private:
  Rhythm rhythm_of_music(std::span<const float> samples, int delay_ms);

  BeatTracker tracker_;
  std::int64_t tracked_beats_ = 0;
  std::optional<SongPlace> song_;
  std::int64_t song_beat_ = 0;  ///< Where the song was at the last tick.
  std::int64_t beats_ = 0;      ///< Passed, by whichever of the two was followed.
  TapTempo taps_;
  std::optional<BeatCount> clock_;
  BeatCorrector corrector_;
};

}  // namespace emberscope
