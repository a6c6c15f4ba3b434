#pragma once

#include <memory>
#include <string>
#include <vector>

namespace emberscope {

struct SungWord {
  double start = 0;     ///< Seconds, like all times of lyrics.
  std::size_t end = 0;  ///< The byte of its line's text before which it ends.

  bool operator==(const SungWord&) const = default;
};

struct LyricLine {
  double start = 0;
  double end = 0;
  std::string text;             ///< UTF-8, and not blank. A translation follows a line break.
  std::vector<SungWord> words;  ///< None, if they have no times.

  bool operator==(const LyricLine&) const = default;
};

/// In the order of time. No two overlap.
using Lyrics = std::vector<LyricLine>;
using LyricsRef = std::shared_ptr<const Lyrics>;

}  // namespace emberscope
