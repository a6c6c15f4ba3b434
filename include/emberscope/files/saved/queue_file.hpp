#pragma once

#include <vector>

#include "emberscope/files/disk/disk.hpp"
#include "emberscope/files/disk/problems.hpp"

// The queue is kept as an M3U playlist, with the format and the place in a comment.

namespace emberscope {

struct SavedQueue {
  std::vector<Path> tracks;  ///< Absolute.
  int playing = 0;           ///< An index into them, unless there are none.
  double seconds = 0;

  bool operator==(const SavedQueue&) const = default;
};

/// Empty if the file does not exist, or is of a newer format.
SavedQueue read_queue(const Path& path, Problems& problems);
/// Leaves alone a file of a newer format, and throws an Error.
void store_queue(const Path& path, const SavedQueue& queue);

}  // namespace emberscope
