// A file is named by the digest of its identity, and starts with the digest of the rest of itself.

#include "emberscope/files/disk/cache_folder.hpp"

extern "C" {
#include <libavutil/md5.h>
}

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <vector>

#include "emberscope/files/disk/disk.hpp"
#include "emberscope/files/disk/pending_file.hpp"
#include "emberscope/files/disk/problems.hpp"

namespace emberscope {
namespace {

constexpr std::size_t kDigestLetters = 32;

std::string digest_of(std::string_view text) {
  std::array<std::uint8_t, kDigestLetters / 2> digest{};
  av_md5_sum(digest.data(), reinterpret_cast<const std::uint8_t*>(text.data()), text.size());
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

}  // namespace

std::optional<std::string> CacheFolder::find(std::string_view identity) const {
  const Path file = file_for(identity);
  std::string whole;
  Problems not_there;
  attempt(not_there, [&] { whole = read_file(file, limit_); });
  std::string bytes = whole.substr(std::min(kDigestLetters, whole.size()));
  if (!whole.starts_with(digest_of(bytes))) return std::nullopt;
  std::error_code read_only;
  last_write_time(file, std::filesystem::file_time_type::clock::now(), read_only);
  return bytes;
}

void CacheFolder::keep(std::string_view identity, std::string_view bytes) const {
  Problems not_kept;
  attempt(not_kept, [&] {
    make_folder(folder_);
    PendingFile{file_for(identity)}.commit(digest_of(bytes).append(bytes));
  });
  trim();
}

Path CacheFolder::file_for(std::string_view identity) const {
  return folder_ / (digest_of(identity) + extension_);
}

void CacheFolder::trim() const {
  struct Kept {
    std::filesystem::file_time_type used;
    std::uintmax_t bytes;
    Path path;
  };
  std::vector<Kept> files;
  std::error_code gone;
  for (std::filesystem::directory_iterator item{folder_, gone}; item != end(item);
       item.increment(gone)) {
    if (item->path().extension() != extension_) continue;
    Kept file{item->last_write_time(gone), item->file_size(gone), item->path()};
    if (!gone) files.push_back(std::move(file));
  }
  std::ranges::sort(files, std::greater{}, &Kept::used);
  for (std::uintmax_t total = 0; const Kept& file : files) {
    total += file.bytes;
    if (total > limit_) std::filesystem::remove(file.path, gone);
  }
}

}  // namespace emberscope
