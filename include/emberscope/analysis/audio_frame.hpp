#pragma once

#include <array>
#include <cstddef>

#include "emberscope/analysis/beat_tracker.hpp"

namespace emberscope {

constexpr std::size_t kWavePoints = 256;
constexpr std::size_t kBands = 64;

/// About 30 ms of sound, from -1 to 1, aligned with the previous tick's and smoothed.
using Trace = std::array<float, kWavePoints>;
/// Log-spaced from 40 Hz to 16 kHz, each from 0 to 1.
using Bands = std::array<float, kBands>;

/// All that one tick hears. Levels run from 0 to 1, and do not depend on the playback volume.
struct AudioFrame {
  Trace waveform{};
  Trace left{};
  Trace right{};
  Bands spectrum{};

  float input_db = -100;     ///< Before the automatic gain.
  bool silent = true;        ///< Below the noise gate.
  float silent_seconds = 0;  ///< Stops counting at an hour.
  float loudness = 0;
  float bass = 0;  ///< This and the next two are relative to their own recent peaks.
  float mid = 0;
  float treble = 0;
  float balance = 0;  ///< -1 is all left, 1 all right.

  Rhythm rhythm;
  bool onset = false;
  bool beat = false;  ///< A tracked beat or, where there is none to track, an onset.
  bool bar = false;
  float pulse = 0;  ///< Leaps on `beat`, then dies away.
  float bar_phase = 0;

  float energy = 0;  ///< How driving the last few seconds were.
  float build = 0;   ///< How far a build-up has come.
  bool drop = false;
  bool new_track = false;
};

}  // namespace emberscope
