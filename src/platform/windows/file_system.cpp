#include "emberscope/platform/file_system.hpp"

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>

#include <thread>

#include "platform/windows/windows.hpp"
// It needs the one above.
#include <shlwapi.h>

namespace emberscope::platform {
namespace {

/// Others may go on reading, writing and renaming it, as they may on Linux.
Descriptor open_shared(const Path& path, DWORD access, DWORD if_absent = OPEN_EXISTING) {
  HANDLE file =
      ::CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    nullptr, if_absent, FILE_ATTRIBUTE_NORMAL, nullptr);
  if (file == INVALID_HANDLE_VALUE) return Descriptor{};
  return Descriptor{::_open_osfhandle(reinterpret_cast<std::intptr_t>(file), _O_NOINHERIT)};
}

HANDLE handle_of(const Descriptor& file) {
  return reinterpret_cast<HANDLE>(::_get_osfhandle(file.get()));
}

/// Windows keeps everybody from the bytes that are locked, so it is one far past any file's end.
bool lock_far_byte(const Descriptor& file, DWORD flags) {
  OVERLAPPED place{};
  place.OffsetHigh = 0x7FFF'FFFF;
  return file && ::LockFileEx(handle_of(file), flags, 0, 1, 0, &place) != FALSE;
}

/// A folder cannot be locked, so an empty file stands in for it.
Descriptor open_stand_in(const Path& folder) {
  std::error_code ignored;
  const std::size_t number = hash_value(resolved_path(folder, ignored));
  return open_shared(std::filesystem::temp_directory_path(ignored) /
                         ("emberscope-" + std::to_string(number) + ".lock"),
                     GENERIC_READ, OPEN_ALWAYS);
}

}  // namespace

// libstdc++ follows no link here, so this is as much as it would do.
Path resolved_path(const Path& path, std::error_code& failure) {
  std::wstring whole(32'768, L'\0');
  whole.resize(
      ::GetFullPathNameW(path.c_str(), static_cast<DWORD>(whole.size()), whole.data(), nullptr));
  failure = last_error_unless(!whole.empty());
  return whole;
}

std::error_code create_new_file(const Path& path) {
  const Descriptor file{
      ::_wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_NOINHERIT, _S_IREAD | _S_IWRITE)};
  return {file ? 0 : errno, std::generic_category()};
}

std::error_code flush_to_disk(const Path& path) {
  const Descriptor file = open_shared(path, GENERIC_WRITE);
  return last_error_unless(file && ::FlushFileBuffers(handle_of(file)) != FALSE);
}

std::error_code replace_file(const Path& draft, const Path& target) {
  // Whoever has either open, such as a virus scanner, stands in the way for a moment.
  constexpr int kMostTries = 20;
  for (int tries = 1;; ++tries) {
    const std::error_code failure = last_error_unless(
        ::MoveFileExW(draft.c_str(), target.c_str(),
                      MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != FALSE);
    const bool in_use =
        failure.value() == ERROR_ACCESS_DENIED || failure.value() == ERROR_SHARING_VIOLATION;
    if (!in_use || tries == kMostTries) return failure;
    std::this_thread::sleep_for(std::chrono::milliseconds{50});
  }
}

Descriptor lock(const Path& path) {
  std::error_code absent;
  Descriptor file =
      is_directory(path, absent) ? open_stand_in(path) : open_shared(path, GENERIC_READ);
  lock_far_byte(file, LOCKFILE_EXCLUSIVE_LOCK);
  return file;
}

Descriptor try_lock(const Path& path) {
  Descriptor file = open_shared(path, GENERIC_READ);
  const bool locked = lock_far_byte(file, LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY);
  return locked ? std::move(file) : Descriptor{};
}

bool in_natural_order(const Path& first, const Path& second) {
  return ::StrCmpLogicalW(first.c_str(), second.c_str()) < 0;
}

}  // namespace emberscope::platform
