// By the XDG rules.

#include "emberscope/platform/standard_folders.hpp"

#include <cstdlib>
#include <fstream>

#include "emberscope/base/text.hpp"

namespace emberscope::platform {
namespace {

Path from_environment(const char* variable, const Path& otherwise) {
  const char* value = std::getenv(variable);
  return value != nullptr && Path{value}.is_absolute() ? Path{value} : otherwise;
}

/// Reads a line like XDG_PICTURES_DIR="$HOME/Bilder". The result starts from the home folder.
Path media_folder(const Path& list, const std::string& variable, Path folder) {
  std::error_code absent;
  if (!is_regular_file(list, absent)) return folder;
  const std::string start = variable + "=\"";
  std::ifstream file{list};
  for (std::string text; std::getline(file, text);) {
    const std::string_view line = trimmed(text);
    if (!line.starts_with(start) || !line.ends_with('"')) continue;
    const std::string_view value = line.substr(start.size(), line.size() - start.size() - 1);
    folder = value.starts_with("$HOME/") ? value.substr(6) : value;
  }
  return folder;
}

}  // namespace

StandardFolders standard_folders() {
  const Path home = from_environment("HOME", "/nonexistent");
  const Path config = from_environment("XDG_CONFIG_HOME", home / ".config");
  const Path list = config / "user-dirs.dirs";
  return {.home = home,
          .config = config,
          .data = from_environment("XDG_DATA_HOME", home / ".local/share"),
          .state = from_environment("XDG_STATE_HOME", home / ".local/state"),
          .cache = from_environment("XDG_CACHE_HOME", home / ".cache"),
          .documents = home / media_folder(list, "XDG_DOCUMENTS_DIR", "Documents"),
          .music = home / media_folder(list, "XDG_MUSIC_DIR", "Music"),
          .pictures = home / media_folder(list, "XDG_PICTURES_DIR", "Pictures"),
          .videos = home / media_folder(list, "XDG_VIDEOS_DIR", "Videos")};
}

}  // namespace emberscope::platform
