#pragma once

#include <array>

#include "emberscope/music/sample.hpp"

namespace emberscope::demo {

constexpr int kBeatsPerMinute = 125;  // Makes a sixteenth a whole number of samples.
constexpr int kSamplesPerSixteenth = kSampleRate * 60 / kBeatsPerMinute / 4;
constexpr int kSixteenthsInPiece = 64 * 16;

/// What is played on one sixteenth. Notes are MIDI numbers, drums are levels, and 0 is a rest.
struct Row {
  bool kick = false;
  float clap = 0;
  float closed_hat = 0;
  float open_hat = 0;
  float crash = 0;
  int bass = 0;
  int arpeggio = 0;
  int melody = 0;
  std::array<int, 4> chord{};
  float chord_level = 0;
  float brightness = 0;
  float riser = 0;
};

Row score_at(int sixteenth);

}  // namespace emberscope::demo
