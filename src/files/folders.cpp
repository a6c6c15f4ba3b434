#include "emberscope/files/folders.hpp"

#include <cstdlib>

#include "emberscope/base/text.hpp"
#include "emberscope/files/problems.hpp"

namespace emberscope {
namespace {

Path from_environment(const char* variable, const Path& otherwise) {
  const char* value = std::getenv(variable);
  return value != nullptr && Path{value}.is_absolute() ? Path{value} : otherwise;
}

/// Reads a line like XDG_PICTURES_DIR="$HOME/Bilder" from user-dirs.dirs.
Path media_folder(const Path& config, const Path& home, std::string_view variable, Path folder) {
  Problems ignored;
  attempt(ignored, [&] {
    for_each_line(read_text(config / "user-dirs.dirs", kMebibyte), [&](int, std::string_view line) {
      const std::string start = std::string{variable} + "=\"";
      if (!line.starts_with(start) || !line.ends_with('"')) return;
      const std::string_view value = line.substr(start.size(), line.size() - start.size() - 1);
      folder = value.starts_with("$HOME/") ? value.substr(6) : value;
    });
  });
  return home / folder;
}

}  // namespace

Folders user_folders() {
  const Path home = from_environment("HOME", "/nonexistent");
  const Path config = from_environment("XDG_CONFIG_HOME", home / ".config");
  return {
      .config = config / "emberscope",
      .data = from_environment("XDG_DATA_HOME", home / ".local/share") / "emberscope",
      .state = from_environment("XDG_STATE_HOME", home / ".local/state") / "emberscope",
      .pictures = media_folder(config, home, "XDG_PICTURES_DIR", "Pictures") / "emberscope",
      .videos = media_folder(config, home, "XDG_VIDEOS_DIR", "Videos") / "emberscope",
  };
}

}  // namespace emberscope
