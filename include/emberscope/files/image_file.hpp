#pragma once

#include <string>
#include <string_view>

#include "emberscope/files/disk.hpp"
#include "emberscope/stages/colour.hpp"
#include "emberscope/stages/stamp.hpp"

namespace emberscope {

bool is_image_file(const Path& path);

/// Grey level is heat. Each throws an Error that names the file.
Field read_field(const Path& path);
/// Whatever stands out from the picture's background is heat.
Stamp read_logo(const Path& path);

std::string png_bytes(const Picture& picture);
std::string pgm_bytes(const Field& field);

}  // namespace emberscope
