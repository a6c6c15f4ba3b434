#include "emberscope/files/disk.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <array>
#include <atomic>
#include <fstream>

#include "emberscope/base/descriptor.hpp"
#include "emberscope/base/error.hpp"
#include "emberscope/base/text.hpp"

namespace emberscope {

std::string extension_of(const Path& path) { return lower_case(path.extension().string()); }

bool is_present(const Path& path) {
  std::error_code unknown;
  return std::filesystem::exists(path, unknown);
}

void require_plain_file(const Path& path) {
  std::error_code failure;
  const auto status = std::filesystem::status(path, failure);
  if (failure) throw Error("{}: {}", path.string(), failure.message());
  if (!is_regular_file(status)) throw Error("{}: not a plain file", path.string());
}

std::string read_file(const Path& path, std::size_t limit) {
  require_plain_file(path);
  std::ifstream file{path, std::ios::binary};
  std::string bytes;
  std::array<char, 1 << 16> block{};
  while (file.read(block.data(), block.size()).gcount() > 0) {
    bytes.append(block.data(), file.gcount());
    if (bytes.size() > limit) {
      throw Error("{}: larger than the limit of {} MiB", path.string(), limit / kMebibyte);
    }
  }
  if (!file.eof()) throw Error("{}: {}", path.string(), system_message());
  return bytes;
}

std::string read_text(const Path& path, std::size_t limit) {
  std::string text = read_file(path, limit);
  if (text.find('\0') < text.find('\x1A')) {
    throw Error("{}: holds zero bytes, as UTF-16 does; save it as UTF-8", path.string());
  }
  return text;
}

PendingFile::PendingFile(const Path& path) : name_(path) {
  static std::atomic<int> drafts = 0;
  std::error_code failure;
  target_ = std::filesystem::weakly_canonical(std::filesystem::absolute(path, failure), failure);
  if (failure) throw Error("{}: cannot be written: {}", name_.string(), failure.message());
  if (is_present(target_)) require_plain_file(name_);
  draft_ = target_.parent_path() / fmt::format(".emberscope-{}-{}.part", ::getpid(), drafts++);
  const Descriptor file{
      ::open(draft_.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0666)};
  if (!file) fail();
}

PendingFile::~PendingFile() { ::unlink(draft_.c_str()); }

void PendingFile::commit() {
  const Descriptor file{::open(draft_.c_str(), O_WRONLY | O_CLOEXEC)};
  struct stat earlier {};
  if (::stat(target_.c_str(), &earlier) == 0) ::fchmod(file.get(), earlier.st_mode);
  if (!file || ::fsync(file.get()) != 0 || ::rename(draft_.c_str(), target_.c_str()) != 0) fail();
}

void PendingFile::commit(std::string_view bytes) {
  std::ofstream file{draft_, std::ios::binary};
  file << bytes;
  file.close();
  if (!file) fail();
  commit();
}

void PendingFile::fail() const {
  throw Error("{}: cannot be written: {}", name_.string(), system_message());
}

void make_folder(const Path& folder) {
  std::error_code failure;
  std::filesystem::create_directories(folder, failure);
  if (failure) throw Error("{}: cannot be made: {}", folder.string(), failure.message());
}

}  // namespace emberscope
