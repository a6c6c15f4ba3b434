#pragma once

#include <filesystem>

// On Windows, libstdc++ takes \\server\share for a folder of the current drive. So the functions
// here, and platform::resolved_path, stand in for its absolute, canonical and the like.

namespace emberscope {

using Path = std::filesystem::path;

constexpr bool kHasNetworkPaths = Path::preferred_separator == '\\';

inline bool is_on_share(const Path& path) {
  const auto& text = path.native();
  return kHasNetworkPaths && text.size() > 2 && text.find_first_not_of(Path{"/\\"}.native()) == 2;
}

/// `path` as seen from `folder`: itself, if it starts from the top.
inline Path path_in(const Path& folder, const Path& path) {
  if (is_on_share(path)) return path;
  return folder / path;
}

/// Empty if there is no current folder.
inline Path absolute_path(const Path& path) {
  std::error_code ignored;
  return is_on_share(path) ? path : std::filesystem::absolute(path, ignored);
}

}  // namespace emberscope
