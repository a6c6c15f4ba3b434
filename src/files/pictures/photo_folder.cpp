#include "emberscope/files/pictures/photo_folder.hpp"

#include <utility>

#include "emberscope/files/pictures/card.hpp"
#include "emberscope/files/pictures/image_file.hpp"
#include "emberscope/platform/file_system.hpp"

namespace emberscope {
namespace {

std::uintmax_t size_now(const Path& file) {
  std::error_code gone;
  return file_size(file, gone);
}

}  // namespace

std::vector<Path> list_photos(const Path& folder) {
  constexpr std::size_t kMostEntries = 100'000;
  using Walk = std::filesystem::recursive_directory_iterator;
  std::vector<Path> photos;
  std::error_code failure;
  std::size_t entries = 0;
  for (Walk item{folder, std::filesystem::directory_options::skip_permission_denied, failure};
       item != Walk{}; item.increment(failure)) {
    if (++entries > kMostEntries)
      throw Error("{}: holds more than the limit of {} files", folder.string(), kMostEntries);
    if (item->path().filename().string().starts_with('.')) {
      item.disable_recursion_pending();
    } else if (is_image_file(*item)) {
      photos.push_back(*item);
    }
  }
  if (failure && photos.empty()) throw Error("{}: {}", folder.string(), failure.message());
  std::ranges::sort(photos, platform::in_natural_order);
  return photos;
}

ArtworkRef PhotoFolder::next(Problems& problems) {
  Problems of_folder;
  attempt(of_folder, [&] { line_up(); });
  const std::string problem = of_folder.empty() ? "" : of_folder.front();
  if (std::exchange(last_problem_, problem) != problem) problems += of_folder;

  Problems skipped;
  ArtworkRef photo = next_readable(skipped);
  if (!photo && !skipped.empty()) {
    // The round has ended on a bad one.
    attempt(of_folder, [&] { line_up(); });
    photo = next_readable(skipped);
  }
  if (skipped.size() > 1)
    skipped.front() += fmt::format("; and {} more photos", skipped.size() - 1);
  if (!skipped.empty()) problems.push_back("skipped " + skipped.front());
  return photo;
}

ArtworkRef PhotoFolder::next_readable(Problems& skipped) {
  ArtworkRef photo;
  for (; !photo && !coming_.empty(); coming_.pop_front()) {
    const Path& file = coming_.front();
    const std::uintmax_t size = size_now(file);
    Problems problems;
    attempt(problems, [&] { photo = framed(*read_artwork(file), Artwork::kLongestSide * 3 / 4); });
    if (photo) {
      unreadable_.erase(file);
    } else if (unreadable_.insert_or_assign(file, size).second && is_present(file)) {
      skipped += problems;
    }
  }
  return photo;
}

void PhotoFolder::line_up() {
  const std::vector<Path> photos = list_photos(folder_);
  if (photos.empty()) throw Error("{}: holds no photos yet", folder_.string());
  std::vector<Path> added;
  std::vector<Path> usable;
  for (const Path& photo : photos) {
    const auto bad = unreadable_.find(photo);
    if (bad != unreadable_.end() && bad->second == size_now(photo)) continue;
    usable.push_back(photo);
    if (known_.insert(photo).second || bad != unreadable_.end()) added.push_back(photo);
  }
  coming_.insert(coming_.begin(), added.begin(), added.end());
  if (coming_.empty()) coming_.assign(usable.begin(), usable.end());
}

}  // namespace emberscope
