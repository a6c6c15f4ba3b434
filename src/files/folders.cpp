#include "emberscope/files/folders.hpp"

#include "emberscope/platform/standard_folders.hpp"

namespace emberscope {

Folders user_folders() {
  const Path own = "emberscope";
  const auto [config, data, state, music, pictures, videos] = platform::standard_folders();
  return {config / own, data / own, state / own, pictures / own, videos / own};
}

}  // namespace emberscope
