#pragma once

#include <string>
#include <string_view>

namespace emberscope {

bool is_utf8(std::string_view text);
/// Takes any other encoding for Windows-1252, which includes Latin-1.
std::string as_utf8(const std::string& text);

}  // namespace emberscope
