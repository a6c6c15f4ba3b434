// A map is a line for each beat, section, bar and level. Its key holds the format and the mapper's
// version too, so one that another release made is never read.

#include "emberscope/files/music/song_map_cache.hpp"

#include <fmt/format.h>

#include <sstream>

#include "emberscope/analysis/song_mapper.hpp"
#include "emberscope/files/music/cue_sheet.hpp"

namespace emberscope {

namespace {

constexpr int kMapFormat = 2;

std::string lines_of(const SongMap& map) {
  std::string text = "\n";
  for (const auto& [seconds, place] : map.beats)
    text += fmt::format("beat {} {} {}\n", seconds, place.beat, place.beats_in_bar);
  for (const auto& [start, end, music, fullness, kind] : map.sections)
    text += fmt::format("section {} {} {} {} {}\n", start, end, music, fullness,
                        static_cast<int>(kind));
  for (const auto& [start, fullness] : map.bars)
    text += fmt::format("bar {} {}\n", start, fullness);
  for (const int level : map.levels) text += fmt::format("l {}\n", level);
  return text + fmt::format("dies {}\n", map.dies_away_from);
}

SongMap map_in(const std::string& text) {
  std::istringstream lines{text};
  SongMap map;
  for (std::string word; lines >> word;) {
    if (word == "beat") {
      auto& [seconds, place] = map.beats.emplace_back();
      lines >> seconds >> place.beat >> place.beats_in_bar;
    } else if (word == "bar") {
      auto& [start, fullness] = map.bars.emplace_back();
      lines >> start >> fullness;
    } else if (word == "l") {
      int level = 0;
      lines >> level;
      map.levels.push_back(static_cast<std::uint8_t>(level));
    } else if (word == "dies") {
      lines >> map.dies_away_from;
    } else {
      auto& [start, end, music, fullness, kind] = map.sections.emplace_back();
      int number = 0;
      lines >> start >> end >> music >> fullness >> number;
      kind = static_cast<SectionKind>(number);
    }
  }
  return map;
}

}  // namespace

SongMapCache::Key SongMapCache::key_of(const Path& music) {
  const TrackSource source = source_of(music);
  std::error_code unreadable;
  return {fmt::format(
      "{} {} {} {} {} {} {}", kMapFormat, SongMapper::version(), file_size(source.file, unreadable),
      last_write_time(source.file, unreadable).time_since_epoch().count(), source.start,
      source.end.value_or(0), absolute_path(source.file).lexically_normal().string())};
}

std::optional<SongMap> SongMapCache::find(const Key& key) const {
  const std::optional<std::string> lines = folder_.find(key.identity);
  return lines ? std::optional{map_in(*lines)} : std::nullopt;
}

void SongMapCache::keep(const Key& key, const SongMap& map) const {
  folder_.keep(key.identity, lines_of(map));
}

}  // namespace emberscope
