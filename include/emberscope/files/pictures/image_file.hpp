#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "emberscope/files/disk/disk.hpp"
#include "emberscope/model/settings/show_settings.hpp"

namespace emberscope {

/// With their dots, in lower case.
std::vector<std::string> image_extensions();
/// Also one of a kind that is only refused by name, such as HEIC.
bool is_image_file(const Path& path);

// Each stands a photo upright, and throws an Error that names the file.

/// Grey level is heat.
Field read_field(const Path& path);
/// Whatever stands out from the picture's background is heat.
Stamp read_stamp(const Path& path);
ArtworkRef read_artwork(const Path& path);

/// The same from a file's bytes, whose Error names nothing.
ArtworkRef decode_artwork(std::string name, std::string_view bytes);

std::string png_bytes(const Picture& picture);
std::string jpeg_bytes(const Picture& picture);
std::string pgm_bytes(const Field& field);

}  // namespace emberscope
