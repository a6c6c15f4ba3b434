#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace emberscope {

using Path = std::filesystem::path;

constexpr std::size_t kMebibyte = 1 << 20;

/// With its dot, in lower case.
std::string extension_of(const Path& path);

/// False also where it cannot be told.
bool is_present(const Path& path);

/// Throws an Error that names the path unless it is a plain file. Reading a pipe could block.
void require_plain_file(const Path& path);

/// Each throws an Error that names the file, also if it holds more than `limit` bytes.
std::string read_file(const Path& path, std::size_t limit);
std::string read_text(const Path& path, std::size_t limit);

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
  [[noreturn]] void fail() const;

  Path name_;
  Path target_;  ///< `name_` with symbolic links followed, so that they stay links.
  Path draft_;
};

/// Throws an Error that names the folder.
void make_folder(const Path& folder);

}  // namespace emberscope
