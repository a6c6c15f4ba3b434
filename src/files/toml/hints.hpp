#pragma once

#include <string>
#include <string_view>

namespace emberscope {

/// How to mend a line that is no TOML, if it has one of the usual mistakes. Otherwise empty.
std::string hint_for(std::string_view line);

}  // namespace emberscope
