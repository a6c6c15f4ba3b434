#include "emberscope/files/saved/phone_key_file.hpp"

#include <fmt/ranges.h>

#include "emberscope/files/disk/pending_file.hpp"
#include "emberscope/platform/secrets.hpp"
#include "files/toml/document.hpp"

namespace emberscope {
namespace {

constexpr std::size_t kPhoneKeyBytes = 16;

}  // namespace

std::string new_phone_key() {
  std::array<std::uint8_t, kPhoneKeyBytes> bytes{};
  platform::fill_with_secret_bytes(bytes);
  return fmt::format("{:02x}", fmt::join(bytes, ""));
}

std::string read_phone_key(const Path& path) {
  std::string key;
  Problems untold;  // One might quote the key.
  attempt(untold, [&] { key = read_document(path)["key"].value_or(""); });
  const bool whole = key.size() == 2 * kPhoneKeyBytes &&
                     key.find_first_not_of("0123456789abcdef") == std::string::npos;
  return whole ? key : "";
}

void store_phone_key(const Path& path, const std::string& key) {
  using std::filesystem::perms;
  make_folder(path.parent_path());
  PendingFile file{path};
  std::error_code failure;
  permissions(file.draft(), perms::owner_read | perms::owner_write, failure);
  require_written(path, failure);
  file.commit(fmt::format("format = {}\nkey = \"{}\"\n", kFormat, key));
}

}  // namespace emberscope
