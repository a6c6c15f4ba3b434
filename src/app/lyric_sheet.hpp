#pragma once

#include <map>

#include "emberscope/engine/command.hpp"
#include "emberscope/music/lyrics.hpp"

namespace emberscope {

/// A track's lyrics, with the lettering of those that are about to show. Its times are those of the
/// music as it is played.
class LyricSheet {
 public:
  /// A line with so many of its words lit.
  struct Key {
    std::size_t line = 0;
    std::size_t sung = 0;
    std::size_t font = 0;

    auto operator<=>(const Key&) const = default;
  };

  explicit LyricSheet(LyricsRef lyrics) : lyrics_(std::move(lyrics)) {}

  /// The first that is needed soon and has not been kept. Those no longer needed are forgotten.
  std::optional<Key> undrawn(double seconds, const ShowSettings& settings);
  /// Any thread may call what this gives, which throws as `typeset` does.
  std::function<ArtworkRef()> drawer_of(const Key& key) const;
  void keep(const Key& key, ArtworkRef lettering) { drawn_[key] = std::move(lettering); }

  ShowLyrics at(double seconds, const ShowSettings& settings) const;

 private:
  /// The line that shows at a time of the lyrics, or else the next. Its place may be past the last.
  Key key_at(double time, const ShowSettings& settings) const;

  LyricsRef lyrics_;
  std::map<Key, ArtworkRef> drawn_;
};

}  // namespace emberscope
