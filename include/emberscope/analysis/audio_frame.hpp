#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "emberscope/analysis/rhythm.hpp"

namespace emberscope {

constexpr std::size_t kWavePoints = 256;
constexpr std::size_t kBands = 64;

/// About 30 ms of sound, from -1 to 1, aligned with the previous tick's and smoothed.
using Trace = std::array<float, kWavePoints>;
/// Log-spaced from 40 Hz to 16 kHz, each from 0 to 1.
using Bands = std::array<float, kBands>;

/// How often something has happened, and how long ago it last did.
struct Tally {
  std::int64_t count = 0;
  float seconds = 0;
};

/// What a bar line has turned out to be, a few ticks after it.
enum class BarLine {
  kNotNow,  ///< In every other tick.
  kPlain,
  kPhrase,
  kSectionEnd,  ///< As far as that can be foreseen.
  kBandEnters,
  kBandStops,
};

/// The section that is playing, as far as it can be told without hearing ahead.
struct HeardSection {
  static constexpr int kMostMusics = 12;

  int music = 0;  ///< Sections of a track that sound the same share it. Below kMostMusics.
  int bars = 0;   ///< Whole ones, since it began.
  BarLine line = BarLine::kNotNow;
  std::optional<int> next_music;  ///< What is expected to follow, if that has been heard before.
  float next_fullness = 0.5F;
};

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

  float kick = 0;  ///< This and the next two leap on each stroke, then die away.
  float snare = 0;
  float hat = 0;
  float melody = 0;    ///< How strongly a leading voice or instrument sounds.
  float pitch = 0.5F;  ///< Of its note, from G2 to D6. It is held through rests.
  float harmony = 0;   ///< Each major and minor chord has a value of its own.

  Rhythm rhythm;
  bool onset = false;
  bool beat = false;  ///< A tracked beat or, where there is none to track, an onset.
  bool bar = false;
  bool phrase = false;  ///< The first beat of four bars that belong together.
  float pulse = 0;      ///< Leaps on `beat`, then dies away.
  float bar_phase = 0;
  /// The last two go on at a walking pace where there is no beat to count.
  Tally beats;
  Tally bars;
  Tally phrases;

  float energy = 0;  ///< How driving this passage is, against the song and the evening.
  float build = 0;   ///< How far a build-up has come.
  bool drop = false;
  float drop_pulse = 0;  ///< Leaps on `drop`, then dies away.
  float intensity = 0;   ///< From a song's quiet passages to its fullest.
  float fullness = 0;    ///< Finer: it also tells a verse from a chorus that is little louder.
  float hush = 0;        ///< Up to 1 just before a drop. Only a known song has it, or the next.
  float dying_away = 0;  ///< Climbs to 1 as the song's last sound fades.
  HeardSection section;
  bool new_track = false;
};

}  // namespace emberscope
