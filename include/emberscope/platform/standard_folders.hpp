#pragma once

#include "emberscope/base/path.hpp"

namespace emberscope::platform {

/// Where programs keep a user's things. None of them need exist.
struct StandardFolders {
  Path home;
  Path config;
  Path data;
  Path state;
  Path cache;
  Path documents;
  Path music;
  Path pictures;
  Path videos;
};

StandardFolders standard_folders();

}  // namespace emberscope::platform
