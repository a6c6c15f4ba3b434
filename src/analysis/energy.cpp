#include "analysis/energy.hpp"

#include <algorithm>
#include <cmath>

#include "analysis/spectrum.hpp"
#include "emberscope/base/math.hpp"
#include "emberscope/music/sample.hpp"

namespace emberscope {

float EnergyMeter::Mean::add(float sample, float longest_seconds) {
  seconds = std::min(seconds + kTickSeconds, longest_seconds);
  return value = mix(value, sample, kTickSeconds / seconds);
}

/// About 0.2 for a voice over a guitar, and 0.75 for a full band.
float EnergyMeter::drive_of(const AudioFrame& frame, const Bands& bands) {
  float strokes = 0;
  float bass = 0;
  float treble = 0;
  for (std::size_t band = 0; band < kBands; ++band) {
    const float level = std::sqrt(bands[band]) + 1e-6F;
    strokes += std::max(level - recent_[band], 0.0F) / kBands;
    recent_[band] = mix(recent_[band], level, 0.25F);
    if (band < kFirstMidBand) bass += level / kFirstMidBand;
    if (band >= kFirstTrebleBand) treble += level / (kBands - kFirstTrebleBand);
  }
  const float rhythm =
      8 * strokes + 0.08F * frame.rhythm.confidence * saturate((frame.rhythm.bpm - 80) / 60);
  // Each instrument that joins fills in the ends of the spectrum.
  const float density = treble + 0.15F * bass;
  return rhythm + density + 0.45F * frame.intensity - 0.67F;
}

void EnergyMeter::update(AudioFrame& frame, const Bands& bands) {
  if (frame.new_track) passage_ = song_ = {};
  if (frame.silent) {
    frame.energy = std::max(frame.energy - kTickSeconds / 2, 0.0F);
    return;
  }
  // What a drop brings is known at once, and has nothing to do with the seconds before it.
  if (frame.drop) passage_ = {.value = 0.8F, .seconds = 1};
  const float passage = passage_.add(drive_of(frame, bands), 2);
  const float above_song = passage - song_.add(passage, 90);
  const float mild_evening = 0.5F - evening_.add(passage, 1200);
  frame.energy = saturate(passage + 0.5F * above_song + 0.5F * mild_evening);
}

}  // namespace emberscope
