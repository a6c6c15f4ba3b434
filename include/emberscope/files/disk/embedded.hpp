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

/// Empty if there is no such file.
inline std::string_view embedded_text(std::string_view path) {
  const auto found = std::ranges::find(embedded_files(), path, &EmbeddedFile::path);
  return found == embedded_files().end() ? "" : found->text;
}

}  // namespace emberscope
