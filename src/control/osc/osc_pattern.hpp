#pragma once

#include <string_view>

namespace emberscope {

inline bool is_osc_pattern(std::string_view address) {
  return address.find_first_of("?*[{") != std::string_view::npos ||
         address.find("//") != std::string_view::npos;
}

/// By the rules of OSC 1.0, with 1.1's `//`, and in any letter case. The time that it takes grows
/// only with the pattern's length; liblo's grows as a power of its stars.
bool osc_matches(std::string_view pattern, std::string_view address);

}  // namespace emberscope
