#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "emberscope/analysis/audio_frame.hpp"

namespace emberscope {

/// Foresees the first beat of each phrase. Songs change their sound every four bars, or some
/// multiple of that, so a phrase starts at the place in four where bars have differed most.
class Phrases {
 public:
  /// The logarithm of the level in each eighth of the spectrum.
  using Timbre = std::array<float, 8>;

  struct Bar {
    Timbre timbre{};
    int length = 1;  ///< In bars, since they go uncounted while the beat is lost.
  };

  /// `gain` is what the bands were raised by. Gives the bar that has just ended, if one has.
  std::optional<Bar> update(AudioFrame& frame, const Bands& bands, float gain);
  void note_band_enters() { ticks_since_entry_ = 0; }

 private:
  static constexpr std::size_t kBars = 4;

  void count_entry(const Rhythm& rhythm);
  Bar end_bar(const Rhythm& rhythm);

  Timbre sums_{};  ///< Of the levels themselves, over the bar so far.
  int ticks_ = 0;
  std::array<Timbre, 3> earlier_{};       ///< The last bars, the newest first.
  std::optional<int> ticks_since_entry_;  ///< Of the band, until that has been counted.
  int bars_heard_ = 0;
  std::size_t place_ = 0;  ///< Of this bar, among four.
  std::array<float, kBars> changes_{};
  int bars_in_phrase_ = 0;
};

/// The mean square of their differences.
float timbre_difference(const Phrases::Timbre& a, const Phrases::Timbre& b);

}  // namespace emberscope
