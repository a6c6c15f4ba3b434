#pragma once

#include <string_view>

#include "emberscope/files/disk/disk.hpp"
#include "emberscope/model/scene/look.hpp"

namespace emberscope {

bool is_palette_file(const Path& path);

/// The extension of `file` picks the format. The palette is named after the file's stem, and
/// described by its first comment. Throws an Error that names the file.
Palette parse_palette(std::string_view bytes, const Path& file);
Palette read_palette(const Path& path);

std::string gpl_text(const Palette& palette);

}  // namespace emberscope
