#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace emberscope::platform {

struct Lettering {
  int width = 0;
  int height = 0;
  int lines = 0;
  std::vector<std::uint32_t> pixels;  ///< 0xAARRGGBB, with the colours multiplied by the alpha.
};

/// Each system has its own font for each. They are in the order of the setting `message.font`.
enum class Typeface { kSans, kSerif, kRound, kScript, kMono };

/// Centred lines of up to `line_ems`, in bold white letters of whichever fonts have them. `words`
/// are UTF-8. Throws an Error if there is no font.
Lettering draw_lettering(const std::string& words, Typeface typeface, int line_ems, int em_pixels);

}  // namespace emberscope::platform
