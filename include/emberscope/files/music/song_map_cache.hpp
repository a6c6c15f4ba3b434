#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "emberscope/analysis/song_map.hpp"
#include "emberscope/files/disk/cache_folder.hpp"
#include "emberscope/files/disk/disk.hpp"

namespace emberscope {

/// The maps of songs that have been heard.
class SongMapCache {
 public:
  /// Stands for a music file as it is now, so an edited one has a new key.
  struct Key {
    std::string identity;
  };

  static constexpr std::uintmax_t kUsualLimit = 32 * kMebibyte;

  /// Past `limit` bytes, the maps that were used longest ago are deleted.
  explicit SongMapCache(Path folder, std::uintmax_t limit = kUsualLimit)
      : folder_(std::move(folder), ".song", limit) {}

  static Key key_of(const Path& music);

  std::optional<SongMap> find(const Key& key) const;
  void keep(const Key& key, const SongMap& map) const;

 private:
  CacheFolder folder_;
};

}  // namespace emberscope
