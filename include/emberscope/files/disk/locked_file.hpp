#pragma once

#include <optional>
#include <string>

#include "emberscope/base/file_edit.hpp"
#include "emberscope/platform/descriptor.hpp"

namespace emberscope {

/// A small file that no other copy of the program changes while this lives, so that what is written
/// can depend on what was read. The lock is its folder's, so a thread holds one at a time. Every
/// member throws an Error.
class LockedFile {
 public:
  explicit LockedFile(Path path);

  const Path& path() const { return path_; }
  /// Nothing, if there is no such file.
  std::optional<std::string> contents() const;

  /// Atomic.
  FileEdit write(std::string bytes) const;
  /// Renames it, to end in `ending`.
  void set_aside(std::string_view ending) const;

 private:
  Path path_;
  platform::Descriptor lock_;
};

}  // namespace emberscope
