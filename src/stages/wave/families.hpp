#pragma once

#include <array>
#include <utility>
#include <vector>

#include "emberscope/stages/wave.hpp"

namespace emberscope {

std::vector<Wave> scope_waves();
std::vector<Wave> ring_waves();
std::vector<Wave> spectrum_waves();
std::vector<Wave> particle_waves();
std::vector<Wave> solid_waves();
std::vector<Wave> emitter_waves();
std::vector<Wave> figure_waves();
std::vector<Wave> part_waves();
std::vector<Wave> fire_waves();

/// `place` runs from -1 to 1 across the screen.
inline Vec2 across_screen(const Pen& pen, Vec2 place) {
  return {place.x * pen.extent().x, place.y * pen.extent().y};
}

/// Within this share of the way from the middle to the edges.
inline Vec2 anywhere(const Pen& pen, Random& random, float share) {
  const float x = random.between(-share, share);
  return across_screen(pen, {x, random.between(-share, share)});
}

/// The strongest pitch in a range of the spectrum, so that no note falls between two bars. The
/// range's middle and its width are shares of the spectrum.
inline float peak_around(const Bands& spectrum, float middle, float width) {
  const auto band_at = [](float share) { return round_to_int(saturate(share) * (kBands - 1)); };
  const float reach = 0.499F * width;
  const float peak = *std::max_element(spectrum.begin() + band_at(middle - reach),
                                       spectrum.begin() + band_at(middle + reach) + 1);
  // The more bands, the higher their peak. This keeps music's bars as tall as one band's would be.
  return peak / (1 + 0.14F * std::log2(std::max(width * kBands, 1.0F)));
}

/// A trace with its end faded into its start, so that it closes without a step.
inline float looped(const Trace& trace, float turns) {
  constexpr float kOverlap = 0.15F;
  const float share = fraction(turns) * (1 - kOverlap);
  return mix(value_at(trace, share + 1 - kOverlap), value_at(trace, share), ease(share / kOverlap));
}

/// The next dye, each time that a count goes up.
inline float dye_of(const Tally& tally) { return real(tally.count % kDyes); }

/// Notices the strokes of one drum.
class Strokes {
 public:
  /// Once a tick, with the drum's signal.
  bool hears_one(float level) { return level > std::exchange(last_, level) + 0.12F; }

 private:
  float last_ = 0;
};

/// Out and back: 0 at whole turns, 1 halfway between.
inline float there_and_back(float turns) { return 2 * std::abs(turns - nearest(turns)); }

/// The level at which to draw a sample.
inline float strength(float sample, const AudioFrame& audio) {
  return 0.15F + 1.2F * std::abs(sample) + 0.6F * audio.pulse;
}

}  // namespace emberscope
