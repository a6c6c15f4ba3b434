#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "emberscope/engine/engine.hpp"
#include "emberscope/files/disk/pending_file.hpp"

namespace emberscope {

/// What a run knows of itself, besides its engine.
struct RunFacts {
  double seconds = 0;
  std::int64_t frames = 0;
  std::string source;
  std::size_t tracks = 0;  ///< How many were queued.
  std::string title;       ///< The last track's.
  ProgramSettings settings;
};

/// Where --stats goes, reserved at the start of a run so that a wrong path fails at once.
class StatsFile {
 public:
  /// An empty path writes nothing. Throws an Error if the path cannot be written, or holds
  /// anything but a JSON object.
  explicit StatsFile(const Path& path);

  void write(const Engine& engine, const RunFacts& facts);

 private:
  std::optional<PendingFile> file_;
};

}  // namespace emberscope
