#pragma once

#include <string_view>

#include "emberscope/files/disk/disk.hpp"
#include "emberscope/platform/descriptor.hpp"

namespace emberscope {

/// A file that takes its name only when it is whole. Until then any earlier file stays as it was.
class PendingFile {
 public:
  /// Throws an Error at once if the folder cannot be written.
  explicit PendingFile(const Path& path);
  PendingFile(const PendingFile&) = delete;
  PendingFile& operator=(const PendingFile&) = delete;
  ~PendingFile();

  const Path& name() const { return name_; }
  /// Where to write: an absolute path in the same folder.
  const Path& draft() const { return draft_; }

  void commit();
  /// Writes the draft, too.
  void commit(std::string_view bytes);

 private:
  Path name_;
  Path target_;  ///< `name_` with symbolic links followed, so that they stay links.
  Path draft_;
  platform::Descriptor lock_;  ///< Tells other copies of the program that the draft is in use.
};

/// A name that is nobody else's, and is given back if nothing comes of it. Throws an Error.
class ClaimedFile {
 public:
  ClaimedFile(const Path& stem, std::string_view extension)
      : path_(claim_new_file(stem, extension)) {}
  ClaimedFile(const ClaimedFile&) = delete;
  ClaimedFile& operator=(const ClaimedFile&) = delete;
  ~ClaimedFile();

  const Path& path() const { return path_; }

 private:
  Path path_;
};

/// Removes the drafts that killed copies of the program have left in a folder. Each new
/// PendingFile does so for its own.
void clear_stale_drafts(const Path& folder);

}  // namespace emberscope
