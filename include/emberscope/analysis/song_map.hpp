#pragma once

#include <array>
#include <memory>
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

/// What is known of a song that has been heard whole. Times are seconds from the file's start.
struct SongMap {
  /// Beats that are further apart have a stretch with no beat between them.
  static constexpr double kLongestBeat = 1.25;

  std::vector<SongBeat> beats;
  std::vector<SongSection> sections;

  /// Its `beats` is how many have passed.
  Rhythm rhythm_at(double seconds) const;

  bool operator==(const SongMap&) const = default;
};

using SongMapRef = std::shared_ptr<const SongMap>;

struct SongPlace {
  SongMapRef map;
  double seconds = 0;
};

}  // namespace emberscope
