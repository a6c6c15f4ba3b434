#pragma once

#include <bit>

#include "emberscope/model/settings/show_settings.hpp"
#include "emberscope/platform/lettering.hpp"

namespace emberscope {

struct Letters {
  Picture picture;  ///< White letters and coloured emoji, multiplied by their alpha.
  int lines;
};

/// As platform::draw_lettering.
inline Letters draw_letters(const std::string& words, Mode font, int line_ems, int em_pixels) {
  const auto [width, height, lines, pixels] = platform::draw_lettering(
      words, static_cast<platform::Typeface>(font.index), line_ems, em_pixels);
  Picture picture{{width, height}};
  std::ranges::transform(pixels, picture.pixels.begin(),
                         [](std::uint32_t pixel) { return std::bit_cast<Colour>(pixel); });
  return {std::move(picture), lines};
}

}  // namespace emberscope
