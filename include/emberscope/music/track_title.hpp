#pragma once

#include <string>
#include <string_view>

namespace emberscope {

/// For a file with no tags, from its name without the extension: "03_-_Slow_Burn" is "Slow Burn".
std::string title_from_name(std::string_view stem);

}  // namespace emberscope
