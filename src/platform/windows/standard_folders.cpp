#include "emberscope/platform/standard_folders.hpp"

#include "platform/windows/windows.hpp"
// It needs the one above.
#include <shlobj.h>

namespace emberscope::platform {
namespace {

Path known_folder(REFKNOWNFOLDERID id) {
  return text_from(
      [&](auto path) { return ::SHGetKnownFolderPath(id, KF_FLAG_DONT_VERIFY, nullptr, path); });
}

}  // namespace

StandardFolders standard_folders() {
  return {.home = known_folder(FOLDERID_Profile),
          .config = known_folder(FOLDERID_RoamingAppData),
          .data = known_folder(FOLDERID_RoamingAppData),
          .state = known_folder(FOLDERID_LocalAppData),
          .cache = known_folder(FOLDERID_LocalAppData),
          .documents = known_folder(FOLDERID_Documents),
          .music = known_folder(FOLDERID_Music),
          .pictures = known_folder(FOLDERID_Pictures),
          .videos = known_folder(FOLDERID_Videos)};
}

}  // namespace emberscope::platform
