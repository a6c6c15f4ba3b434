#include "app/song_maps.hpp"

#include "emberscope/analysis/song_mapper.hpp"
#include "emberscope/files/music/song_map_cache.hpp"
#include "emberscope/files/music/tags.hpp"

namespace emberscope {
namespace {

SongMapRef listen_through(Soundtrack music) {
  constexpr int kLongestSeconds = 3600 * kLongestMappedHours;
  if (music.claimed_seconds() > kLongestSeconds) return nullptr;
  SongMapper mapper;
  for (int ticks = 0; ticks <= kLongestSeconds * kTickRate; ++ticks) {
    const TickSound sound = music.next_tick();
    if (music.ended()) return std::make_shared<SongMap>(mapper.finish());
    mapper.feed(sound);
  }
  return nullptr;
}

}  // namespace

SongMapRef song_map_of(const Path& music, const Path& cache, const StopTest& is_stopped) {
  if (music.empty()) return listen_through(Soundtrack{music, is_stopped});
  const SongMapCache kept{cache};
  // Before listening, so that a file that is still being written is heard again.
  const SongMapCache::Key key = SongMapCache::key_of(music);
  if (auto map = kept.find(key)) return std::make_shared<SongMap>(std::move(*map));
  SongMapRef map = listen_through(Soundtrack{music, is_stopped});
  if (map) kept.keep(key, *map);
  return map;
}

KnownSong known_song(const Path& music, const Path& cache, const StopTest& is_stopped) {
  KnownSong song{song_map_of(music, cache, is_stopped)};
  const ArtworkRef cover = read_tags(music).cover;
  song.has_cover = cover != nullptr;
  if (cover) song.cover = hues_of(*cover);
  return song;
}

SongMapRef required_song_map(const Path& music, const Path& cache, const StopTest& is_stopped) {
  SongMapRef map = song_map_of(music, cache, is_stopped);
  if (!map)
    throw Error("{}: is over {} hours long, which is too long to hear whole", music.string(),
                kLongestMappedHours);
  return map;
}

}  // namespace emberscope
