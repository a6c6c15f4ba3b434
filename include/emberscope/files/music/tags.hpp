#pragma once

#include <optional>
#include <string>

#include "emberscope/files/disk/disk.hpp"
#include "emberscope/model/settings/show_settings.hpp"
#include "emberscope/music/track_facts.hpp"

namespace emberscope {

/// What a music file says of itself. What it leaves out is empty, 0 or null, but for the title,
/// which then comes from its name.
struct Tags {
  std::string artist;  ///< This and the title are UTF-8.
  std::string title;
  double seconds = 0;
  ArtworkRef cover;  ///< `at_size` gives its picture.
  AlbumPlace place;
  std::optional<Loudness> loudness;
};

/// Decoding a cover takes many times as long as reading the rest.
enum class Cover { kRead, kSkipped };

/// Waits for the disk, so it is not for the main thread. Throws an Error that names the file if
/// that is not music. A damaged cover counts as none.
Tags read_tags(const Path& path, Cover cover = Cover::kRead);

/// Much quicker, and throws nothing.
AlbumPlace read_album_place(const Path& file);

}  // namespace emberscope
