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

PendingFile::PendingFile(const Path& path, IfTaken if_taken) : name_(path), if_taken_(if_taken) {
  std::error_code failure;
  target_ = absolute_path(path);
  if (if_taken == IfTaken::kReplaces) {
    target_ = platform::resolved_path(path, failure);
    if (!failure && is_present(target_)) require_plain_file(name_);
  } else {
    make_folder(target_.parent_path());
  }
  require_written(name_, failure);

  clear_stale_drafts(target_.parent_path());
  // Until it is locked, another copy can take it for stale.
  do {
    draft_ = target_.parent_path() /
             fmt::format("{}{:08x}{}", kDraftStart, std::random_device{}(), kDraftEnd);
    require_written(name_, platform::create_new_file(draft_));
    lock_ = platform::lock(draft_);
  } while (!is_present(draft_));
}

PendingFile::~PendingFile() {
  std::error_code committed;
  std::filesystem::remove(draft_, committed);
}

Path PendingFile::commit() {
  require_written(name_, platform::flush_to_disk(draft_));
  if (if_taken_ == IfTaken::kIsNumbered)
    return move_to_free_name(draft_, name_.parent_path() / name_.stem(),
                             name_.extension().string());
  require_written(name_, platform::replace_file(draft_, target_));
  return name_;
}

Path PendingFile::commit(std::string_view bytes) {
  std::ofstream file{draft_, std::ios::binary};
  file << bytes;
  file.close();
  if (!file) require_written(name_, {errno != 0 ? errno : EIO, std::generic_category()});
  return commit();
}

void clear_unlocked(const Path& folder, bool (*abandoned)(const Path&)) {
  std::error_code ignored;
  for (std::filesystem::directory_iterator item{folder, ignored}; item != end(item);
       item.increment(ignored)) {
    if (!abandoned(item->path())) continue;
    // The lock is held until the file is gone, so that whoever waits for it finds it so.
    if (const platform::Descriptor held = platform::try_lock(item->path()))
      std::filesystem::remove(item->path(), ignored);
  }
}

void clear_stale_drafts(const Path& folder) {
  clear_unlocked(folder, [](const Path& file) {
    const std::string name = file.filename().string();
    return name.starts_with(kDraftStart) && name.ends_with(kDraftEnd);
  });
}

}  // namespace emberscope
