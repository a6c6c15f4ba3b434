#include "emberscope/files/disk/locked_file.hpp"

#include "emberscope/files/disk/pending_file.hpp"
#include "emberscope/platform/file_system.hpp"

namespace emberscope {

LockedFile::LockedFile(Path path) : path_(std::move(path)) {
  make_folder(path_.parent_path());
  // The file itself is replaced, and would take its lock with it.
  lock_ = platform::lock(path_.parent_path());
}

std::optional<std::string> LockedFile::contents() const {
  return is_present(path_) ? std::optional{read_file(path_, kMebibyte)} : std::nullopt;
}

FileEdit LockedFile::write(std::string bytes) const {
  FileEdit edit{path_, contents(), std::move(bytes)};
  if (edit.before != edit.after) PendingFile{path_}.commit(*edit.after);
  return edit;
}

void LockedFile::set_aside(std::string_view ending) const {
  move_to_free_name(path_, path_, ending);
}

}  // namespace emberscope
