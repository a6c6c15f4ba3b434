#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <vector>

#include "emberscope/base/math.hpp"
#include "emberscope/base/random.hpp"
#include "emberscope/music/sample.hpp"

namespace emberscope {

/// Generated audio. The same arguments always give the same samples.
using Clip = std::vector<StereoSample>;

/// One clip after the other.
inline Clip operator+(Clip first, const Clip& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

inline Clip silence(double seconds) {
  return Clip(static_cast<std::size_t>(std::llround(seconds * kSampleRate)));
}

/// Both channels hold `voice(time)`, with the time in seconds.
template <typename Voice>
Clip synthesized(double seconds, Voice voice) {
  Clip clip = silence(seconds);
  for (std::size_t i = 0; i < clip.size(); ++i) {
    const auto value = static_cast<float>(voice(static_cast<double>(i) / kSampleRate));
    clip[i] = {value, value};
  }
  return clip;
}

inline double sinusoid(double turns) { return std::sin(2 * std::numbers::pi * turns); }

inline Clip tone(double hertz, double seconds, double amplitude) {
  return synthesized(seconds, [=](double time) { return amplitude * sinusoid(hertz * time); });
}

/// White noise, uniform between -amplitude and amplitude.
inline Clip hiss(double seconds, double amplitude) {
  Random random(1, Stream::kTest);
  return synthesized(seconds, [&](double) { return amplitude * random.between(-1, 1); });
}

struct DrumLoop {
  double bpm = 120;
  double seconds = 10;
  double gain = 1;  ///< At 1, the peaks are near 0.8.
};

/// A kick on each beat, at k * 60 / bpm seconds, a hat on each half beat, and a new chord on every
/// fourth beat from the first.
inline Clip drum_loop(const DrumLoop& loop) {
  constexpr std::array<std::array<double, 3>, 4> kChordsHertz{{
      {220.0, 261.6, 329.6},  // A minor
      {174.6, 220.0, 261.6},  // F
      {261.6, 329.6, 392.0},  // C
      {196.0, 246.9, 293.7},  // G
  }};
  const double period = 60 / loop.bpm;
  Random random(2, Stream::kTest);
  float last_noise = 0;

  return synthesized(loop.seconds, [&](double time) {
    const double beats = std::floor(time / period);
    const double since_beat = time - beats * period;
    const double sweep = 50 * since_beat + 2 * (1 - std::exp(-40 * since_beat));
    const double kick = std::exp(-18 * since_beat) * sinusoid(sweep);

    const double since_hat = since_beat < period / 2 ? since_beat : since_beat - period / 2;
    const float noise = random.between(-1, 1);
    const double hat = std::exp(-70 * since_hat) * (noise - last_noise);  // Differenced: bright.
    last_noise = noise;

    double chord = 0;
    const auto bar = static_cast<std::size_t>(beats) / 4;
    for (const double hertz : kChordsHertz[bar % kChordsHertz.size()]) {
      chord += sine(real(hertz * time - std::floor(hertz * time)));
    }
    return loop.gain * (0.55 * kick + 0.08 * hat + 0.06 * chord);
  });
}

}  // namespace emberscope
