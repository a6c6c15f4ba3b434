#pragma once

#include <string_view>

#include "emberscope/files/disk/disk.hpp"
#include "emberscope/platform/descriptor.hpp"

namespace emberscope {

/// A file that takes its name only when it is whole. Until then any earlier file stays as it was.
class PendingFile {
 public:
  /// What becomes of it if, by then, another file has its name.
  enum class IfTaken { kReplaces, kIsNumbered };

  /// Throws an Error at once if the folder cannot be written.
  explicit PendingFile(const Path& path, IfTaken if_taken = IfTaken::kReplaces);
  PendingFile(const PendingFile&) = delete;
  PendingFile& operator=(const PendingFile&) = delete;
  ~PendingFile();

  const Path& name() const { return name_; }
  /// Where to write: an absolute path in the same folder.
  const Path& draft() const { return draft_; }

  /// Gives the name that it has taken.
  Path commit();
  /// Writes the draft, too.
  Path commit(std::string_view bytes);

 private:
  Path name_;
  IfTaken if_taken_;
  Path target_;  ///< Absolute. A symbolic link that it is to replace is followed, and stays a link.
  Path draft_;
  platform::Descriptor lock_;  ///< Tells other copies of the program that the draft is in use.
};

/// Removes those files of a folder that are `abandoned`, unless a copy of the program has locked
/// them.
void clear_unlocked(const Path& folder, bool (*abandoned)(const Path&));

/// Removes the drafts that killed copies of the program have left in a folder. Each new
/// PendingFile does so for its own.
void clear_stale_drafts(const Path& folder);

}  // namespace emberscope
