#pragma once

#include <array>
#include <optional>

#include "analysis/phrases.hpp"

namespace emberscope {

/// Tells by the sound of each bar which section of a track is playing, a bar after it has begun.
/// From how long sections have lasted and what came after them, it foresees the next.
class SectionFollower {
 public:
  /// Once a tick, with the bar that has just ended, if one has.
  void update(AudioFrame& frame, const std::optional<Phrases::Bar>& ended, BarLine line);

 private:
  /// What the sections that sound the same have in common.
  struct Music {
    Phrases::Timbre timbre{};
    float fullness = 0;
    int bars_heard = 0;
    int length = 0;  ///< In bars, when it last ended.
    std::optional<int> next;
  };

  void hear(const Phrases::Bar& bar, float fullness);
  /// The music that a bar belongs to, if that is not the section's.
  std::optional<int> other_music_of(const Phrases::Timbre& timbre) const;
  bool is_due_to_end() const;
  std::optional<int> expected_next() const;

  std::array<Music, HeardSection::kMostMusics> musics_{};
  int music_ = 0;
  std::optional<int> earlier_music_;
  BarLine last_line_ = BarLine::kNotNow;  ///< The most telling, within this bar.
  int bars_ = 0;                          ///< Of this section.
  float usual_difference_ = 0.05F;        ///< Of a bar from its section.
};

}  // namespace emberscope
