#include "emberscope/files/music/track_list.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>

#include "emberscope/base/error.hpp"
#include "emberscope/files/disk/problems.hpp"
#include "emberscope/files/music/audio_file.hpp"
#include "emberscope/files/music/cue_sheet.hpp"
#include "emberscope/files/music/playlist_file.hpp"
#include "emberscope/platform/file_system.hpp"
#include "files/libav.hpp"

namespace emberscope {
namespace {

constexpr std::size_t kMostFolderEntries = 500'000;
constexpr int kDeepestFolder = 32;

constexpr std::array<std::string_view, 16> kSoundTypes{
    ".mp3", ".flac", ".ogg",  ".oga", ".opus", ".m4a", ".m4b", ".wav",
    ".aac", ".aif",  ".aiff", ".wma", ".mka",  ".wv",  ".ape", ".mp2"};
constexpr std::array<std::string_view, 3> kVideoTypes{".mp4", ".webm", ".mkv"};
constexpr std::array<std::string_view, 4> kTrackerTypes{".mod", ".xm", ".s3m", ".it"};

bool is_music_file(const Path& path) {
  static const std::vector<std::string> types = music_extensions();
  return std::ranges::count(types, extension_of(path)) > 0;
}

void add_sheet(const Path& sheet, std::span<const TrackSource> sources, std::vector<Path>& tracks) {
  for (const TrackSource& source : sources) tracks.push_back(path_in_sheet(sheet, source));
}

/// Only one album's files whose names do not all carry a number are put in the order of their tags.
void sort_by_tags(std::span<Path> files) {
  const auto has_number = [](const Path& file) {
    return file.stem().string().find_first_of("0123456789") != std::string::npos;
  };
  if (std::ranges::all_of(files, has_number)) return;
  std::map<Path, AlbumPlace> places;
  for (const Path& file : files) {
    const AlbumPlace& place = places[file] = read_album_place(file);
    if (place.track == 0 || place.album != places[files.front()].album) return;
  }
  std::ranges::stable_sort(files, {}, [&](const Path& file) {
    return std::pair{places[file].disc, places[file].track};
  });
}

/// The tracks of one folder's files. A cue sheet that cuts one of them up takes its place.
std::vector<Path> tracks_among(std::span<const Path> files) {
  std::vector<Path> whole;
  std::ranges::copy_if(files, std::back_inserter(whole), is_music_file);
  std::vector<Path> tracks;
  for (const Path& sheet : files) {
    std::vector<TrackSource> sources;
    Problems ignored;  // The files then play whole.
    if (is_cue_sheet(sheet)) attempt(ignored, [&] { sources = read_cue_sheet(sheet); });
    const auto is_whole = [&](const TrackSource& source) {
      return std::ranges::count(whole, source.file) > 0;
    };
    const auto is_cut = [](const TrackSource& source) { return source.end.has_value(); };
    if (std::ranges::none_of(sources, is_cut) || !std::ranges::all_of(sources, is_whole)) continue;
    for (const TrackSource& source : sources) std::erase(whole, source.file);
    add_sheet(sheet, sources, tracks);
  }
  sort_by_tags(whole);
  tracks.insert(tracks.end(), whole.begin(), whole.end());
  return tracks;
}

class FolderWalk {
 public:
  explicit FolderWalk(std::vector<Path>& tracks) : tracks_(tracks) {}

  void add(const Path& folder, int depth) {
    if (depth > kDeepestFolder)
      throw Error("folders nest deeper than the limit of {}", kDeepestFolder);
    std::error_code failure;
    // A symbolic link can lead back to a folder that has been seen.
    if (!seen_.insert(platform::resolved_path(folder, failure)).second) return;
    std::vector<Path> entries;
    for (std::filesystem::directory_iterator item{folder, failure}; item != end(item);
         item.increment(failure)) {
      if (++entries_ > kMostFolderEntries)
        throw Error("holds more than the limit of {} files", kMostFolderEntries);
      if (!item->path().filename().string().starts_with('.')) entries.push_back(item->path());
    }
    std::ranges::sort(entries, platform::in_natural_order);
    std::vector<Path> files;
    const auto add_files = [&] {
      std::ranges::move(tracks_among(std::exchange(files, {})), std::back_inserter(tracks_));
    };
    for (const Path& entry : entries) {
      const std::size_t before = tracks_.size();
      if (is_directory(entry, failure)) {
        add(entry, depth + 1);
      } else {
        files.push_back(entry);
      }
      // A folder of music keeps its place among the files.
      const std::size_t after = tracks_.size();
      if (after == before) continue;
      add_files();
      std::rotate(tracks_.begin() + static_cast<std::ptrdiff_t>(before),
                  tracks_.begin() + static_cast<std::ptrdiff_t>(after), tracks_.end());
    }
    add_files();
  }

 private:
  std::vector<Path>& tracks_;
  std::set<Path> seen_;
  std::size_t entries_ = 0;
};

}  // namespace

std::vector<std::string> music_extensions() {
  std::vector<std::string> types{kSoundTypes.begin(), kSoundTypes.end()};
  types.insert(types.end(), kVideoTypes.begin(), kVideoTypes.end());
  if (av_find_input_format("libopenmpt") != nullptr)
    types.insert(types.end(), kTrackerTypes.begin(), kTrackerTypes.end());
  return types;
}

std::vector<std::string> playable_extensions() {
  std::vector<std::string> extensions{".m3u", ".m3u8", ".pls", ".xspf", ".cue"};
  std::ranges::move(music_extensions(), std::back_inserter(extensions));
  return extensions;
}

bool is_video_file(const Path& path) {
  return std::ranges::count(kVideoTypes, extension_of(path)) > 0;
}

std::vector<Path> tracks_in_folder(const Path& folder) {
  std::vector<Path> tracks;
  blame(folder.string(), [&] { FolderWalk{tracks}.add(folder, 0); });
  return tracks;
}

std::vector<Path> list_tracks(std::span<const Path> paths) {
  std::vector<Path> tracks;
  for (const Path& path : paths) {
    const std::size_t before = tracks.size();
    std::error_code unknown;
    if (is_directory(path, unknown)) {
      std::ranges::move(tracks_in_folder(path), std::back_inserter(tracks));
    } else if (const auto format = playlist_format(path)) {
      const std::string text = read_text(path, 32 * kMebibyte);
      std::ranges::move(
          blame(path.string(), [&] { return parse_playlist(text, *format, path.parent_path()); }),
          std::back_inserter(tracks));
    } else if (is_cue_sheet(path)) {
      add_sheet(path, read_cue_sheet(path), tracks);
    } else {
      require_plain_file(source_of(path).file);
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
