#include "emberscope/files/music/song_map_cache.hpp"

#include <gtest/gtest.h>

#include <span>

#include "emberscope/base/random.hpp"
#include "support/scratch.hpp"

namespace emberscope {
namespace {

class CachingMaps : public testing::Test {
 protected:
  static SongMap any_map() {
    Random random{1, Stream::kTest};
    SongMap map;
    for (int beat = 0; beat < 20; ++beat)
      map.beats.push_back({beat / 3.0 + random.between(0, 0.1F), {beat % 6, 6}});
    map.sections = {{0, 1 / 3.0, 0, random.between(0, 1), SectionKind::kBuildUp},
                    {1 / 3.0, 7.1, 31, 1, SectionKind::kEnding}};
    map.bars = {{0, random.unit()}, {1 / 3.0, 1}};
    map.levels = {0, 10, 32, 255};
    map.dies_away_from = 20 / 3.0;
    return map;
  }

  Path newest_file() const {
    Path newest;
    for (const auto& file : std::filesystem::directory_iterator{scratch / "cache"}) {
      const bool newer = newest.empty() || file.last_write_time() > last_write_time(newest);
      if (file.path().extension() == ".song" && newer) newest = file.path();
    }
    return newest;
  }

  SongMapCache::Key key_for(const std::string& name, std::string_view bytes = "music") const {
    return SongMapCache::key_of(scratch.write(name, bytes));
  }

  Scratch scratch;
  SongMapCache cache{scratch / "cache"};
  SongMap map = any_map();
};

TEST_F(CachingMaps, AMapComesBackExactlyUntilItsFileChanges) {
  const SongMapCache::Key key = key_for("a.ogg");
  EXPECT_EQ(cache.find(key), std::nullopt);
  cache.keep(key, map);
  EXPECT_EQ(cache.find(SongMapCache::key_of(scratch / "./a.ogg")), map);
  EXPECT_EQ(cache.find(key_for("b.ogg")), std::nullopt);

  const auto written = last_write_time(scratch / "a.ogg");
  last_write_time(scratch / "a.ogg", written + std::chrono::seconds{2});
  EXPECT_EQ(cache.find(SongMapCache::key_of(scratch / "a.ogg")), std::nullopt);
  last_write_time(scratch.write("a.ogg", "longer music"), written);
  EXPECT_EQ(cache.find(SongMapCache::key_of(scratch / "a.ogg")), std::nullopt);
}

TEST_F(CachingMaps, ADamagedOneIsNotFoundAndIsReplaced) {
  const SongMapCache::Key key = key_for("a.ogg");
  cache.keep(key, map);
  const Path file = newest_file();
  const std::string whole = read_file(file, kMebibyte);
  for (std::size_t at = 0; at < whole.size(); at += 7) {
    std::string flipped = whole;
    flipped[at] ^= 1;
    for (const std::string& damaged : {flipped, whole.substr(0, at)}) {
      scratch.write("cache/" + file.filename().string(), damaged);
      ASSERT_EQ(cache.find(key), std::nullopt) << at;
    }
  }
  cache.keep(key, map);
  EXPECT_EQ(cache.find(key), map);
}

TEST_F(CachingMaps, AFolderThatCannotBeMadeKeepsNothing) {
  scratch.write("cache", "a file is in the way");
  cache.keep(key_for("a.ogg"), map);
  EXPECT_EQ(cache.find(SongMapCache::key_of(scratch / "a.ogg")), std::nullopt);
}

TEST_F(CachingMaps, PastItsLimitTheOneUsedLongestAgoGoes) {
  const std::array keys{key_for("a.ogg"), key_for("b.ogg"), key_for("c.ogg")};
  const Path stranger = scratch.write("cache/notes.txt", std::string(9000, 'x'));
  for (int hours = 2; const auto& key : std::span{keys}.first(2)) {
    cache.keep(key, map);
    last_write_time(newest_file(), last_write_time(stranger) - std::chrono::hours{hours--});
  }
  const SongMapCache small{scratch / "cache", 2 * file_size(newest_file())};
  ASSERT_EQ(small.find(keys[0]), map);
  small.keep(keys[2], map);
  EXPECT_EQ(small.find(keys[0]), map);
  EXPECT_EQ(small.find(keys[1]), std::nullopt);
  EXPECT_EQ(small.find(keys[2]), map);
  EXPECT_TRUE(is_present(stranger));
}

}  // namespace
}  // namespace emberscope
