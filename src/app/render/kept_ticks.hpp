#pragma once

#include "app/soundtrack.hpp"
#include "emberscope/model/video_options.hpp"

namespace emberscope {

/// The part of a show that is kept, in ticks.
struct KeptTicks {
  std::int64_t first = 0;
  std::optional<std::int64_t> length;  ///< Without one, it ends with the music.
  /// Of a loop: over so many of its last ticks, it fades into those that lead up to its first.
  std::int64_t overlap = 0;
};

/// Listens through the music first, if a loop, a fade or a card needs that. Throws an Error if
/// there are not enough bars for the loop.
KeptTicks ticks_to_keep(const Path& music, const Path& song_maps, const VideoOptions& options,
                        const StopTest& is_stopped);

}  // namespace emberscope
