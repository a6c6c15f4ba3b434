#include "emberscope/files/music/song_map_cache.hpp"

extern "C" {
#include <libavutil/md5.h>
}

#include <fmt/ranges.h>

#include <algorithm>
#include <sstream>

#include "emberscope/analysis/song_mapper.hpp"
#include "emberscope/files/disk/pending_file.hpp"
#include "emberscope/files/disk/problems.hpp"

// A file is the digest of the rest, and then a line for each beat and each section. Its name comes
// from the format and the mapper's version too, so a map that another release made is never read.

namespace emberscope {
namespace {

constexpr int kMapFormat = 1;
constexpr std::string_view kMapExtension = ".song";
constexpr std::size_t kDigestLetters = 32;

std::string digest_of(std::string_view text) {
  std::array<std::uint8_t, kDigestLetters / 2> digest{};
  av_md5_sum(digest.data(), reinterpret_cast<const std::uint8_t*>(text.data()), text.size());
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

std::string lines_of(const SongMap& map) {
  std::string text = "\n";
  for (const auto& [seconds, place] : map.beats)
    text += fmt::format("beat {} {} {}\n", seconds, place.beat, place.beats_in_bar);
  for (const auto& [start, end, music, fullness, kind] : map.sections)
    text += fmt::format("section {} {} {} {} {}\n", start, end, music, fullness,
                        static_cast<int>(kind));
  return text;
}

SongMap map_in(const std::string& text) {
  std::istringstream lines{text};
  SongMap map;
  for (std::string word; lines >> word;) {
    if (word == "beat") {
      auto& [seconds, place] = map.beats.emplace_back();
      lines >> seconds >> place.beat >> place.beats_in_bar;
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
  std::error_code unreadable;
  const std::string identity =
      fmt::format("{} {} {} {} {}", kMapFormat, SongMapper::version(), file_size(music, unreadable),
                  last_write_time(music, unreadable).time_since_epoch().count(),
                  absolute(music, unreadable).lexically_normal().string());
  return {digest_of(identity) + std::string{kMapExtension}};
}

std::optional<SongMap> SongMapCache::find(const Key& key) const {
  const Path file = folder_ / key.name;
  std::string text;
  Problems not_there;
  attempt(not_there, [&] { text = read_file(file, kUsualLimit); });
  const std::string lines = text.substr(std::min(kDigestLetters, text.size()));
  if (!text.starts_with(digest_of(lines))) return std::nullopt;
  std::error_code read_only;
  last_write_time(file, std::filesystem::file_time_type::clock::now(), read_only);
  return map_in(lines);
}

void SongMapCache::keep(const Key& key, const SongMap& map) const {
  const std::string lines = lines_of(map);
  Problems not_kept;
  attempt(not_kept, [&] {
    make_folder(folder_);
    PendingFile{folder_ / key.name}.commit(digest_of(lines) + lines);
  });
  trim();
}

void SongMapCache::trim() const {
  struct Kept {
    std::filesystem::file_time_type used;
    std::uintmax_t bytes;
    Path path;
  };
  std::vector<Kept> files;
  std::error_code gone;
  for (std::filesystem::directory_iterator item{folder_, gone}; item != end(item);
       item.increment(gone)) {
    if (item->path().extension() != kMapExtension) continue;
    Kept file{item->last_write_time(gone), item->file_size(gone), item->path()};
    if (!gone) files.push_back(std::move(file));
  }
  std::ranges::sort(files, std::greater{}, &Kept::used);
  for (std::uintmax_t total = 0; const Kept& file : files) {
    total += file.bytes;
    if (total > limit_) std::filesystem::remove(file.path, gone);
  }
}

}  // namespace emberscope
