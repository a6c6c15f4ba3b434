#include "emberscope/files/disk/folders.hpp"

#include "emberscope/platform/standard_folders.hpp"

namespace emberscope {

Folders user_folders() {
  const Path own = "emberscope";
  const platform::StandardFolders standard = platform::standard_folders();
  return {standard.config / own,   standard.data / own,   standard.state / own,
          standard.pictures / own, standard.videos / own, standard.documents / own,
          standard.cache / own};
}

}  // namespace emberscope
