#pragma once

#include <string_view>

#include "emberscope/base/path.hpp"

namespace emberscope::platform {

struct FontFile {
  Path path;         ///< Empty if the system has no font.
  int face = 0;      ///< Which font of the file.
  int instance = 0;  ///< Which named style of a variable font, from 1; or 0.
};

enum class FontWeight { kMedium, kBold };

/// Inter, or else the system's best sans-serif, among the fonts that have the letters of `text`.
FontFile find_font(FontWeight weight, std::string_view text = {});

}  // namespace emberscope::platform
