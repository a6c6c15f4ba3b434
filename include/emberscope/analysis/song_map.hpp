#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "emberscope/analysis/rhythm.hpp"

namespace emberscope {

struct SongBeat {
  double seconds = 0;
  BarPlace place;

  bool operator==(const SongBeat&) const = default;
};

/// What a section does in its song.
enum class SectionKind { kPlain, kBuildUp, kDrop, kBreak, kEnding };
constexpr std::array<std::string_view, 5> kSectionKindNames{"plain", "build-up", "drop", "break",
                                                            "ending"};

/// The first starts with the file, and the others on bar lines, where the music has bars. The last
/// ends with the sound.
struct SongSection {
  double start = 0;
  double end = 0;
  int music = 0;       ///< Sections of the same music share it. From 0, in order of first hearing.
  float fullness = 0;  ///< From 0 for the song's sparsest to 1 for its fullest.
  SectionKind kind = SectionKind::kPlain;

  bool operator==(const SongSection&) const = default;
};

/// A bar or, where the music has no beat, about two seconds.
struct SongBar {
  double start = 0;
  float fullness = 0;  ///< Its section's, raised or lowered by how loud the bar is in the song.

  bool operator==(const SongBar&) const = default;
};

/// What is known of a song that has been heard whole. Times are seconds from the file's start.
struct SongMap {
  /// Beats that are further apart have a stretch with no beat between them.
  static constexpr double kLongestBeat = 1.25;
  static constexpr int kLevelsASecond = 10;

  std::vector<SongBeat> beats;
  std::vector<SongSection> sections;  ///< Silence has none, and no bars.
  std::vector<SongBar> bars;
  std::vector<std::uint8_t> levels;  ///< Amplitudes, through the whole file. The loudest is 255.
  double dies_away_from = 0;         ///< Its last sound does, until the last section's end.

  double seconds() const { return static_cast<double>(levels.size()) / kLevelsASecond; }
  /// These two give a place in a list, which must not be empty.
  std::size_t section_at(double time) const;
  std::size_t bar_at(double time) const;
  /// The bar line that is nearest.
  double nearest_bar(double time) const;

  /// Its `beats` is how many have passed.
  Rhythm rhythm_at(double time) const;

  bool operator==(const SongMap&) const = default;
};

/// A to Z, then AA.
std::string letters_of(const SongSection& section);
/// How clearly the music arrives at a section: 1 at a drop, less where it only grows fuller, else
/// 0.
float arrival_at(const SongMap& song, std::size_t section);

/// Where the best clip of that length starts: the fullest, and if it can, a bar before an arrival.
double start_of_best(const SongMap& song, double length);

using SongMapRef = std::shared_ptr<const SongMap>;

struct SongPlace {
  SongMapRef map;
  double seconds = 0;
};

}  // namespace emberscope
