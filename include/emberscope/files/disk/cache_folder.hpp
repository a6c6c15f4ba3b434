#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "emberscope/base/path.hpp"

namespace emberscope {

/// Things that are slow to make, a file each. Nothing depends on it: what is missing or damaged is
/// not found, and what cannot be written is not kept.
class CacheFolder {
 public:
  /// Past `limit` bytes, the files with this extension that were used longest ago are deleted.
  CacheFolder(Path folder, std::string extension, std::uintmax_t limit)
      : folder_(std::move(folder)), extension_(std::move(extension)), limit_(limit) {}

  /// `identity` is all that the thing was made from.
  std::optional<std::string> find(std::string_view identity) const;
  void keep(std::string_view identity, std::string_view bytes) const;

 private:
  Path file_for(std::string_view identity) const;
  void trim() const;

  Path folder_;
  std::string extension_;
  std::uintmax_t limit_;
};

}  // namespace emberscope
