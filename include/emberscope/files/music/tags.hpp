#pragma once

#include <string>

#include "emberscope/files/disk/disk.hpp"
#include "emberscope/model/settings/show_settings.hpp"

namespace emberscope {

/// What a music file says of itself. What it leaves out is empty, 0 or null.
struct Tags {
  std::string artist;  ///< This and the title are UTF-8.
  std::string title;
  double seconds = 0;
  ArtworkRef cover;  ///< `at_size` gives its picture.
};

/// Decoding a cover takes many times as long as reading the rest.
enum class Cover { kRead, kSkipped };

/// Waits for the disk, so it is not for the main thread. Throws an Error that names the file if
/// that is not music. A damaged cover counts as none.
Tags read_tags(const Path& path, Cover cover = Cover::kRead);

}  // namespace emberscope
