#include "emberscope/files/music/track_list.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "emberscope/base/error.hpp"
#include "emberscope/files/music/audio_file.hpp"
#include "emberscope/files/music/playlist_file.hpp"
#include "emberscope/platform/file_system.hpp"

namespace emberscope {
namespace {

constexpr std::size_t kMostFolderEntries = 500'000;
constexpr int kDeepestFolder = 32;

constexpr std::array<std::string_view, 23> kMusicTypes{
    ".mp3", ".flac", ".ogg",  ".oga", ".opus", ".m4a",  ".m4b", ".wav",
    ".aac", ".aif",  ".aiff", ".wma", ".mka",  ".wv",   ".ape", ".mod",
    ".xm",  ".s3m",  ".it",   ".mp2", ".mp4",  ".webm", ".mkv"};

bool is_music_file(const Path& path) {
  return std::ranges::find(kMusicTypes, extension_of(path)) != kMusicTypes.end();
}

class FolderWalk {
 public:
  explicit FolderWalk(std::vector<Path>& tracks) : tracks_(tracks) {}

  void add(const Path& folder, int depth) {
    if (depth > kDeepestFolder)
      throw Error("folders nest deeper than the limit of {}", kDeepestFolder);
    std::error_code failure;
    // A symbolic link can lead back to a folder that has been seen.
    if (!seen_.insert(std::filesystem::canonical(folder, failure)).second) return;
    std::vector<Path> entries;
    for (std::filesystem::directory_iterator item{folder, failure}; item != end(item);
         item.increment(failure)) {
      if (++entries_ > kMostFolderEntries)
        throw Error("holds more than the limit of {} files", kMostFolderEntries);
      if (!item->path().filename().string().starts_with('.')) entries.push_back(item->path());
    }
    std::ranges::sort(entries, platform::in_natural_order);
    for (const Path& entry : entries) {
      if (is_directory(entry, failure)) {
        add(entry, depth + 1);
      } else if (is_music_file(entry)) {
        tracks_.push_back(entry);
      }
    }
  }

 private:
  std::vector<Path>& tracks_;
  std::set<Path> seen_;
  std::size_t entries_ = 0;
};

}  // namespace

std::vector<std::string> playable_extensions() {
  std::vector<std::string> extensions{".m3u", ".m3u8", ".pls", ".xspf"};
  extensions.insert(extensions.end(), kMusicTypes.begin(), kMusicTypes.end());
  return extensions;
}

std::vector<Path> list_tracks(std::span<const Path> paths) {
  std::vector<Path> tracks;
  for (const Path& path : paths) {
    const std::size_t before = tracks.size();
    std::error_code unknown;
    if (is_directory(path, unknown)) {
      blame(path.string(), [&] { FolderWalk{tracks}.add(path, 0); });
    } else if (const auto format = playlist_format(path)) {
      const std::string text = read_text(path, 32 * kMebibyte);
      std::ranges::move(
          blame(path.string(), [&] { return parse_playlist(text, *format, path.parent_path()); }),
          std::back_inserter(tracks));
    } else {
      require_plain_file(path);
      tracks.push_back(path);
    }
    if (tracks.size() == before) throw Error("{}: holds no music", path.string());
    if (tracks.size() > kMostTracks) {
      throw Error("{}: more than the limit of {} tracks", path.string(), kMostTracks);
    }
  }
  return tracks;
}

std::vector<Path> list_playable_tracks(std::span<const Path> paths) {
  std::vector<Path> tracks = list_tracks(paths);
  if (tracks.size() == 1) const AudioFile trial{tracks.front()};
  return tracks;
}

}  // namespace emberscope
