#pragma once

#include <span>
#include <vector>

#include "analysis/form/song_sound.hpp"

namespace emberscope::form {

/// Some bars in a row.
struct Bars {
  int first = 0;
  int end = 0;

  int size() const { return end - first; }
};

/// How alike any two bars of a song are. Those more than kReach apart are not compared, so that a
/// mix of hours costs no more a bar than a song does.
class Likeness {
 public:
  static constexpr int kReach = 256;

  explicit Likeness(std::span<const BarSound> bars);

  int bars() const { return static_cast<int>(notes_.size()); }
  /// Of what is played: 0 for unrelated bars and those out of reach, and up to 1.
  float of_notes(int a, int b) const;
  /// Of how it sounds: 1 for the same, and down to 0.
  float of_timbre(int a, int b) const;

 private:
  /// For each bar, against those after it.
  std::vector<Numbers<kReach>> notes_;
  std::vector<Numbers<kReach>> timbres_;
};

}  // namespace emberscope::form
