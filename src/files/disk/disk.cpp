#include "emberscope/files/disk/disk.hpp"

#include <algorithm>
#include <array>
#include <fstream>
#include <map>

#include "emberscope/base/error.hpp"
#include "emberscope/base/text.hpp"
#include "emberscope/platform/encoding.hpp"
#include "emberscope/platform/file_system.hpp"
#include "emberscope/platform/standard_folders.hpp"

namespace emberscope {

Path typed_path(std::string_view text) {
  Path path = platform::path_from(std::string{text});
  if (path.empty() || *path.begin() != "~") return path;
  return platform::standard_folders().home / path.lexically_relative("~");
}

std::string extension_of(const Path& path) { return lower_case(path.extension().string()); }

bool is_present(const Path& path) {
  std::error_code unknown;
  return std::filesystem::exists(path, unknown);
}

std::vector<Path> files_beside(const Path& file, std::span<const std::string> stems,
                               std::span<const std::string> extensions) {
  std::multimap<std::pair<std::ptrdiff_t, std::ptrdiff_t>, Path> ranked;
  std::error_code failure;
  for (std::filesystem::directory_iterator item{absolute_path(file).parent_path(), failure};
       item != end(item); item.increment(failure)) {
    const auto type = std::ranges::find(extensions, extension_of(*item));
    if (type == extensions.end()) continue;
    const auto stem =
        std::ranges::find(stems, lower_case(item->path().stem().string()), lower_case);
    if (stem != stems.end())
      ranked.emplace(std::pair{stem - stems.begin(), type - extensions.begin()}, *item);
  }
  std::vector<Path> found(ranked.size());
  std::ranges::transform(ranked, found.begin(), [](const auto& entry) { return entry.second; });
  return found;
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
  if (!file.eof()) throw Error("{}: {}", path.string(), platform::system_message());
  return bytes;
}

std::string read_text(const Path& path, std::size_t limit) {
  std::string text = read_file(path, limit);
  if (text.find('\0') < text.find('\x1A')) {
    throw Error("{}: holds zero bytes, as UTF-16 does; save it as UTF-8", path.string());
  }
  return text;
}

bool is_same_file(const Path& a, const Path& b) {
  std::error_code absent;
  const auto resolved = [&](const Path& path) { return platform::resolved_path(path, absent); };
  return std::filesystem::equivalent(a, b, absent) ||
         (!is_present(a) && !resolved(a).empty() && resolved(a) == resolved(b));
}

void require_written(const Path& path, std::error_code failure) {
  if (failure) throw Error("{}: cannot be written: {}", path.string(), failure.message());
}

Path claim_new_file(const Path& stem, std::string_view extension) {
  make_folder(stem.parent_path());
  for (int copy = 1;; ++copy) {
    Path path =
        fmt::format("{}{}{}", stem.string(), copy > 1 ? fmt::format("_{}", copy) : "", extension);
    const std::error_code failure = platform::create_new_file(path);
    if (failure == std::errc::file_exists) continue;
    require_written(path, failure);
    return path;
  }
}

Path move_to_free_name(const Path& file, const Path& stem, std::string_view extension) {
  Path claimed = claim_new_file(stem, extension);
  const std::error_code failure = platform::replace_file(file, claimed);
  std::error_code ignored;
  if (failure) std::filesystem::remove(claimed, ignored);
  require_written(claimed, failure);
  return claimed;
}

void make_folder(const Path& folder) {
  std::error_code failure;
  std::filesystem::create_directories(folder, failure);
  if (failure) throw Error("{}: cannot be made: {}", folder.string(), failure.message());
}

}  // namespace emberscope
