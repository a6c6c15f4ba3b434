#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "emberscope/files/disk/disk.hpp"

// A cue sheet cuts sound files into tracks. Everywhere else such a track goes by a path that leads
// through the sheet, like "album.cue/03 Title", which no real file can have.

namespace emberscope {

/// Where a track's sound is. What no sheet says of it is empty or 0.
struct TrackSource {
  Path file;
  double start = 0;  ///< This and the end are seconds.
  std::optional<double> end;
  std::string artist;
  std::string title;
  std::string album;
  int number = 0;  ///< Its place in the sheet, from 1.

  bool operator==(const TrackSource&) const = default;
};

bool is_cue_sheet(const Path& path);

/// The tracks of sound. Each throws an Error that names the sheet, and the line if there is one.
std::vector<TrackSource> parse_cue_sheet(std::string_view text, const Path& sheet);
std::vector<TrackSource> read_cue_sheet(const Path& sheet);

Path path_in_sheet(const Path& sheet, const TrackSource& track);
/// Of any track. Throws an Error if its sheet cannot be read, or no longer has it.
TrackSource source_of(const Path& track);

}  // namespace emberscope
