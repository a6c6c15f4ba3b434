#include "emberscope/files/disk/pending_file.hpp"

#include <fstream>
#include <random>

#include "emberscope/base/error.hpp"
#include "emberscope/platform/file_system.hpp"

namespace emberscope {
namespace {

constexpr std::string_view kDraftStart = ".emberscope-";
constexpr std::string_view kDraftEnd = ".part";

}  // namespace

PendingFile::PendingFile(const Path& path) : name_(path) {
  std::error_code failure;
  target_ = std::filesystem::weakly_canonical(std::filesystem::absolute(path, failure), failure);
  require_written(name_, failure);
  if (is_present(target_)) require_plain_file(name_);
  clear_stale_drafts(target_.parent_path());
  draft_ = target_.parent_path() /
           fmt::format("{}{:08x}{}", kDraftStart, std::random_device{}(), kDraftEnd);
  require_written(name_, platform::create_new_file(draft_));
  lock_ = platform::lock(draft_);
}

PendingFile::~PendingFile() {
  std::error_code committed;
  std::filesystem::remove(draft_, committed);
}

void PendingFile::commit() {
  require_written(name_, platform::flush_to_disk(draft_));
  require_written(name_, platform::replace_file(draft_, target_));
}

void PendingFile::commit(std::string_view bytes) {
  std::ofstream file{draft_, std::ios::binary};
  file << bytes;
  file.close();
  if (!file) require_written(name_, {errno != 0 ? errno : EIO, std::generic_category()});
  commit();
}

ClaimedFile::~ClaimedFile() {
  std::error_code absent;
  if (std::filesystem::is_empty(path_, absent)) std::filesystem::remove(path_, absent);
}

void clear_stale_drafts(const Path& folder) {
  std::error_code ignored;
  for (std::filesystem::directory_iterator item{folder, ignored}; item != end(item);
       item.increment(ignored)) {
    const std::string name = item->path().filename().string();
    if (name.starts_with(kDraftStart) && name.ends_with(kDraftEnd) &&
        platform::is_unlocked(item->path())) {
      std::filesystem::remove(item->path(), ignored);
    }
  }
}

}  // namespace emberscope
