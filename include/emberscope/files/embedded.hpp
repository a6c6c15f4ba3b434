#pragma once

#include <algorithm>
#include <span>
#include <string_view>

namespace emberscope {

struct EmbeddedFile {
  std::string_view path;  ///< From the top of the source tree.
  std::string_view text;
};

/// The palettes and assets, built into the program so that it runs from anywhere.
std::span<const EmbeddedFile> embedded_files();

inline std::string_view embedded_text(std::string_view path) {
  return std::ranges::find(embedded_files(), path, &EmbeddedFile::path)->text;
}

}  // namespace emberscope
