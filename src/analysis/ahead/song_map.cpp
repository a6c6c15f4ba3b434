#include "emberscope/analysis/song_map.hpp"

#include <algorithm>

#include "emberscope/base/math.hpp"

namespace emberscope {

Rhythm SongMap::rhythm_at(double seconds) const {
  const std::int64_t passed =
      std::ranges::upper_bound(beats, seconds, {}, &SongBeat::seconds) - beats.begin();
  if (passed == 0) return {};
  const std::int64_t now = passed - 1;
  const auto length_of = [&](std::int64_t beat) {
    return beat < 0 || beat + 1 >= std::ssize(beats)
               ? HUGE_VAL
               : beats[beat + 1].seconds - beats[beat].seconds;
  };
  // The last of a run of beats lasts as long as the one before it.
  const double length = length_of(now) <= kLongestBeat ? length_of(now) : length_of(now - 1);
  const double phase = (seconds - beats[now].seconds) / length;
  if (length > kLongestBeat || phase >= 1) return {.beats = passed};

  // The tempo that people read is that of the beats around, as far as they are alike.
  constexpr std::int64_t kAround = 8;
  double total = length;
  int count = 1;
  for (std::int64_t beat = now - kAround; beat <= now + kAround; ++beat) {
    if (std::abs(length_of(beat) / length - 1) > 0.06) continue;
    total += length_of(beat);
    ++count;
  }
  return {.locked = true,
          .confidence = 1,
          .bpm = real(60 * count / total),
          .phase = std::min(real(phase), 0.999999F),
          .beats = passed,
          .beat_in_bar = beats[now].place.beat,
          .beats_in_bar = beats[now].place.beats_in_bar};
}

}  // namespace emberscope
