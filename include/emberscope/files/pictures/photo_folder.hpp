#pragma once

#include <deque>
#include <map>
#include <set>

#include "emberscope/files/disk/disk.hpp"
#include "emberscope/files/disk/problems.hpp"
#include "emberscope/model/settings/show_settings.hpp"

namespace emberscope {

/// The pictures in a folder and in those within it, by their names. Throws an Error that names it.
std::vector<Path> list_photos(const Path& folder);

/// Gives a folder's photos one by one, round and round. One that has been added comes next. It
/// waits for the disk, so it is not for the main thread.
class PhotoFolder {
 public:
  explicit PhotoFolder(Path folder) : folder_(std::move(folder)) {}

  /// In its frame. Null if none can be read. Each problem is told once.
  ArtworkRef next(Problems& problems);

 private:
  ArtworkRef next_readable(Problems& skipped);
  void line_up();

  Path folder_;
  std::set<Path> known_;
  std::deque<Path> coming_;
  /// With the size that each had, since one that is still being copied will be good later.
  std::map<Path, std::uintmax_t> unreadable_;
  std::string last_problem_;  ///< Of the folder itself.
};

}  // namespace emberscope
