#pragma once

#include "app/application/background_tasks.hpp"
#include "app/application/follow_up.hpp"
#include "app/lyric_sheet.hpp"

namespace emberscope {

/// Where the lyrics of what is playing may be. Either may be empty.
struct LyricsSource {
  Path file;
  std::string text;  ///< From another player.

  bool operator==(const LyricsSource&) const = default;
};

/// Reads and draws the lyrics of what is playing, in the background.
class LiveLyrics {
 public:
  explicit LiveLyrics(FollowUps& follow_ups) : follow_ups_(follow_ups) {}

  /// Once a frame.
  Problems update(const LyricsSource& source);
  /// Once a tick.
  ShowLyrics at(double seconds, const ShowSettings& settings);
  /// Whether the track has any with times, shown or not.
  bool exist() const { return sheet_.has_value(); }
  bool busy() const { return tasks_.pending() > 0; }

 private:
  FollowUps& follow_ups_;
  LyricsSource source_;
  std::uint64_t sources_ = 0;  ///< How many there have been, by which late work is known.
  std::optional<LyricSheet> sheet_;
  BackgroundTasks tasks_;
};

}  // namespace emberscope
