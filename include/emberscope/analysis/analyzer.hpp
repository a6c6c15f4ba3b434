#pragma once

#include <memory>
#include <optional>
#include <span>

#include "emberscope/analysis/audio_frame.hpp"
#include "emberscope/analysis/song_map.hpp"
#include "emberscope/music/sample.hpp"

namespace emberscope {

constexpr int kLongestDelayMs = 1000;

/// Turns the samples of each tick into an AudioFrame.
class Analyzer {
 public:
  Analyzer();
  ~Analyzer();

  /// Once a tick, with however many samples arrived. They are heard `delay_ms` late.
  const AudioFrame& feed(std::span<const StereoSample> samples, int delay_ms = 0);
  /// In its place, for a tick of a known song that is passed over. Only the map's part is right.
  const AudioFrame& skip(int delay_ms);

  /// Holds until the next song. From the second tap on, taps overrule what is heard.
  void correct(BeatCorrection correction);
  /// While there is a count from another machine's clock, it overrules taps too.
  void follow_clock(std::optional<BeatCount> count);
  /// Where the coming tick ends in a song that is known. Its beats and its shape take the place of
  /// those heard.
  void follow_song(std::optional<SongPlace> place);

  const AudioFrame& frame() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace emberscope
