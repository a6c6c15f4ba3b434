#include "emberscope/platform/file_system.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstring>

namespace emberscope::platform {
namespace {

std::error_code failure_unless(bool succeeded) {
  return {succeeded ? 0 : errno, std::generic_category()};
}

/// Never waits, as opening a pipe would.
Descriptor open_existing(const Path& path) {
  return Descriptor{::open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC)};
}

}  // namespace

Path resolved_path(const Path& path, std::error_code& failure) {
  return weakly_canonical(absolute_path(path), failure);
}

std::error_code create_new_file(const Path& path) {
  const Descriptor file{::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)};
  return failure_unless(static_cast<bool>(file));
}

std::error_code flush_to_disk(const Path& path) {
  const Descriptor file = open_existing(path);
  return failure_unless(file && ::fsync(file.get()) == 0);
}

std::error_code replace_file(const Path& draft, const Path& target) {
  struct stat earlier {};
  if (::stat(target.c_str(), &earlier) == 0) ::chmod(draft.c_str(), earlier.st_mode);
  return failure_unless(::rename(draft.c_str(), target.c_str()) == 0);
}

Descriptor lock(const Path& path) {
  Descriptor file = open_existing(path);
  while (::flock(file.get(), LOCK_EX) != 0 && errno == EINTR) {
  }
  return file;
}

Descriptor try_lock(const Path& path) {
  Descriptor file = open_existing(path);
  return ::flock(file.get(), LOCK_EX | LOCK_NB) == 0 ? std::move(file) : Descriptor{};
}

bool in_natural_order(const Path& first, const Path& second) {
  return ::strverscmp(first.c_str(), second.c_str()) < 0;
}

}  // namespace emberscope::platform
