#include "app/live/desktop/appearance.hpp"

#include <set>

#include "emberscope/files/disk/disk.hpp"
#include "emberscope/files/disk/embedded.hpp"
#include "emberscope/files/disk/problems.hpp"
#include "emberscope/platform/fonts.hpp"

namespace emberscope {

Appearance read_appearance() {
  Appearance appearance{.icon_svg = embedded_text("assets/emberscope.svg")};
  std::set<Path> seen;
  Problems ignored;  // The panels have a font of their own to fall back on.
  for (const platform::FontFile& font : platform::panel_fonts()) {
    if (!seen.insert(font.path).second) continue;
    attempt(ignored, [&] {
      appearance.fonts.push_back({read_file(font.path, 64 * kMebibyte), font.face});
    });
  }
  return appearance;
}

}  // namespace emberscope
