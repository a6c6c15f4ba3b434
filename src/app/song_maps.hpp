#pragma once

#include "app/soundtrack.hpp"
#include "emberscope/engine/planning/make_plan.hpp"

namespace emberscope {

/// Longer music is heard as it plays, since its map would take too long and too much memory.
constexpr int kLongestMappedHours = 8;

/// A file's map, from the folder `cache` or else by listening through it; an empty `music` is the
/// demo. Null if it is too long. Throws an Error that names the file, or Stopped.
SongMapRef song_map_of(const Path& music, const Path& cache, const StopTest& is_stopped);

/// The same with its cover's colours, and no kept plan.
KnownSong known_song(const Path& music, const Path& cache, const StopTest& is_stopped);

/// The map, but refuses music that is too long.
SongMapRef required_song_map(const Path& music, const Path& cache, const StopTest& is_stopped);

}  // namespace emberscope
