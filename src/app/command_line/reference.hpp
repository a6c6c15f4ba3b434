#pragma once

#include <string>
#include <string_view>

// docs/reference.md and the man page, made from the program's own tables.

namespace emberscope {

std::string markdown_reference();
std::string man_page();
void run_reference(std::string_view format);

}  // namespace emberscope
